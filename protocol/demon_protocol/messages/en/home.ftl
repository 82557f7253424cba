### The first page. A message that ends in `-hint` is a short line under a link.

# The headline, on two lines of very large type, each of about 12 letters. A turn is one's go.
home-headline = No turns.<br/><em>No mercy.</em>
home-greeting = The card race also known as Nerts. Everyone plays at once, and the quickest hands win.
home-learn = New here? Learn in a minute
home-party = Join the party
home-party-hint = Sit down with everyone here
home-bots = Race the bots
# The levels are those of common-bot-level.
home-bots-hint =
    { $count ->
        [one]
            You against { $count } { $level ->
                [1] novice
                [2] casual
                [3] steady
                [4] sharp
                [5] demon
               *[6] archdemon
            } bot
       *[other]
            You against { $count } { $level ->
                [1] novice
                [2] casual
                [3] steady
                [4] sharp
                [5] demon
               *[6] archdemon
            } bots
    }
home-set-up = Set up a race
# The button that starts it.
home-set-up-start = Race
home-set-up-bots = Bots
home-set-up-level = Their level
home-friends = Play with friends
home-friends-hint = Get a table and a link to share
home-solo = Play solo
home-solo-hint = { $game }, at your own pace
home-club = Start a club
home-club-hint = One lasting link, with seasons and standings
home-quick-match = Quick match
home-quick-match-hint = A rated race against people
# Both are numbers of people.
home-activity-hint = A rated race · { $playing } playing, { $searching } searching
home-leaderboard = Leaderboard
home-leaderboard-hint = The best players here, and your own rank
home-matches = Your matches
home-matches-hint = Your history, and playing on another device
home-past-games = Past games
home-past-games-hint = Your solo games and their figures
home-guided = Guided round
home-guided-hint = Learn to race by playing
home-about = About this server, and what it stores

## Public tables.

home-join-table = Join a table
home-public-tables = Public tables
home-no-tables = None is open just now. <a>Open one for anyone to join.</a>
home-table = { $game } with <bdi>{ $host }</bdi>
home-table-people =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    }
home-table-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
home-table-waiting = waiting to start
home-table-under-way = under way
home-watch = Watch
home-join = Join

## Today's games.

home-daily-race = Daily race
home-daily-race-hint = The same cards and bots for everyone
home-daily-race-begun-hint = Begun, and not finished yet
home-daily-race-scored-hint = You scored { $points }
home-daily-race-ranked-hint = You scored { $points }, and are number { $rank } of { $players }
home-daily-deal = Daily deal
home-daily-deal-hint = The same Canfield for everyone
home-daily-deal-begun-hint = Begun, and not won yet
home-daily-deal-shown-hint = You were shown today’s win
# $time is how long it took, such as 4:07.
home-daily-deal-won-hint = Won today, in { $time }
home-calendar = Calendar
home-calendar-hint = Past deals to catch up on
home-streak-hint =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }

## For the owner of a game that is open to the local network. “It” is the game.

home-network-open = Anyone on your local network can reach this game, at { $address }.
home-network-close = Close it to the network
home-network-question = Close it to the network?
home-network-warning = Everyone who is playing from another device is cut off.
home-network-yes = Close it
home-network-no = Keep it open
