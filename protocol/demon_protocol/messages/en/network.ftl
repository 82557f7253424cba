### Opening a game that runs on the player's own machine to the local network.

network-closed = The owner of this game has closed it to the network.
# The command stays as it is. $addresses is a list of $count of network-address.
network-none =
    This machine is on no local network. Join a Wi-Fi network or start a hotspot, or choose an address with `racing-demon party --address`. { $count ->
        [0] It has no address.
       *[other] It has: { $addresses }.
    }
network-address =
    { $ip } ({ $interface }, { $kind ->
        [hotspot] this machine's hotspot
        [wifi] Wi-Fi
        [wired] local network
        [self-assigned] a network with no router
        [public] public, so the internet may reach it
        [virtual] containers or virtual machines
        [vpn] VPN
        [unplugged] not connected
       *[loopback] this machine only
    })
