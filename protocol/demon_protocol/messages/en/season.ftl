### A club's season: its standings, evenings and honours.
###
### An evening is one meeting of the club. It has matches, and a match has rounds. A match gives
### each member 0 to 100 points by their place, and the standings go by the average of those.

# The name of a season that has been given none.
season-numbered = Season { $number }
season-standings = Standings
season-standings-title = The season’s standings
# For a screen reader. $season is its name.
season-standings-of = Standings of { $season }
season-no-matches = The standings begin when two members finish a match.
season-method =
    { $needed ->
        [1] A match gives from 100 points for first to 0 for last, and members are ranked by their average.
       *[other] A match gives from 100 points for first to 0 for last, and members are ranked by their average, once they have played { $needed } matches.
    }
season-choose-member = Choose a member for their head-to-head record.
# A button under a shortened list of members.
season-show-all = Show all { $count }
season-match-count =
    { $matches ->
        [one] { $matches } match
       *[other] { $matches } matches
    }
season-evening-count =
    { $evenings ->
        [one] { $evenings } evening
       *[other] { $evenings } evenings
    }
season-played = { season-match-count } · { $wins } won
season-too-few-played = { $matches } of the { $needed } matches needed
# $start and $end are dates, such as "8 Jan".
season-facts-open = Since { $start } · { season-evening-count } · { season-match-count }
season-facts-closed = { $start } to { $end } · { season-evening-count } · { season-match-count }
season-export =
    { $sheet ->
        [standings] Standings (CSV)
       *[matches] Matches (CSV)
    }
# The name of the file that is saved, without its ending.
season-export-file =
    { $sheet ->
        [standings] { $club } { $season } standings
       *[matches] { $club } { $season } matches
    }
season-close = Close the season
season-close-title = Close the season?
season-name = The season’s name
season-close-yes = Close it
season-close-text =
    { $count ->
        [one] { $names } takes the title.
       *[other] { $names } share the title.
    } The season is kept under this name, and everyone starts the next one level. This cannot be undone.

## One member's record. The first four label figures in a row on a phone: at most 9 letters each.

# Their rank.
season-place = Place
season-average = Average
season-matches = Matches
season-won = Won
season-head-to-head = Head to head
# Above figures such as "5–2": how often they finished ahead of a rival, and behind.
season-ahead-behind = Ahead–behind
season-against-spoken = { $ahead } ahead, { $behind } behind, { $level } level
# How well members have played of late.
season-form = Form
season-form-hint = Each dot is the average of a member’s last { $evenings } evenings.
# For a screen reader. $lines has each member's name and figures.
season-form-spoken = Form. { $lines }

## Evenings.

season-evenings = Evenings
season-earlier-evenings = Earlier evenings
season-evening-facts =
    { $players ->
        [one] { season-match-count } · { $players } player
       *[other] { season-match-count } · { $players } players
    }
# For a screen reader, before $count names.
season-evening-best =
    { $count ->
       *[other] Best of the evening:
    }
# $game is a title, and $time a time of day.
season-match-facts =
    { $tournament ->
        [yes] { $game } tournament
       *[no] { $game }
    } · { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } · { $time }
season-place-and-player = Place and player
# Two narrow columns, which need different words: the total in the match, and the 0 to 100 for it.
season-score = Score
season-points = Points

## Honours.

season-champion = Champion
season-champion-of =
    { $count ->
        [one] Champion of <bdi>{ $season }</bdi>
       *[other] Champions of <bdi>{ $season }</bdi>
    }
# For a screen reader, before $count names.
season-champion-spoken =
    { $count ->
        [one] Champion:
       *[other] Champions:
    }
# The season's records.
season-bests = Bests
# "Out" is emptying the reserve, and the margin is the lead in points.
season-best =
    { $kind ->
        [round] Best round
        [out] Quickest out
        [margin] Widest win
       *[streak] Wins in a row
    }
season-all = All seasons
season-listed-open = { season-match-count } · under way
season-listed-closed = { season-match-count } · { $end }

## The server's refusals.

season-unknown = The club has no such season.
season-unknown-evening = The season has no such evening.
season-unplayed = This season has had no match yet.
season-too-many = A club may close { $most } seasons, and this one has.
season-asked-too-often = Your address has asked for too many results. Wait a little.
