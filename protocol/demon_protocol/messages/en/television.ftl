### The big screen, which a whole room reads from afar.

television-qr = QR code of the link to play
television-scan = Scan to play
television-empty =
    { $party ->
        [yes] Join this Wi-Fi, scan the code and type your name.
       *[no] Scan the code, and sit down.
    }
television-advice = Does the link not open? Turn off the phone’s mobile data and VPN. A firewall on the serving machine may block port { $port }. Guest and hotel Wi-Fi often keeps devices apart (“client isolation”): use a hotspot instead.
television-season = The season
# A button for the host, who takes a seat in another tab.
television-play-too = Play too
television-club-page = Season and members
television-spectators = Spectators

## One line beside the name of the club or the party.

television-people =
    { $party ->
        [yes]
            { $count ->
                [one] { $count } guest
               *[other] { $count } guests
            }
       *[no]
            { $count ->
                [one] { $count } player
               *[other] { $count } players
            }
    }
# There are at least two tables.
television-people-at-tables = { television-people } at { $tables } tables
# The match has been put aside, to be finished another day.
television-adjourned-at = Adjourned at table { $table } after round { $round }
