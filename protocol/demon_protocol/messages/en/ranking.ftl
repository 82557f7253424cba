### The leaderboard, and a player's own page. Ratings come from quick matches.

ranking-leaderboard = Leaderboard
ranking-no-leaderboard = No leaderboard
ranking-lead = Ratings come from quick matches against people.
ranking-best = The quickest hands
ranking-empty = Nobody has played a rated match here yet. The first place is free.
# Marks the reader's row.
ranking-you = You
# The labels of two figures.
ranking-your-rank = Your rank, of { $players }
ranking-your-rating = Your rating

## Past matches.

ranking-matches = Your matches
ranking-playing-as = Playing as <bdi>{ $name }</bdi>
ranking-progress = Progress
ranking-quick-match = Quick match
# The labels of four figures in a row on a phone. The first three are numbers of matches.
ranking-played = Played
ranking-won = Won
ranking-rated = Rated
ranking-rating = Rating
ranking-history = History
ranking-no-matches = Each race that you finish will be here, with its reviews and replays.
ranking-earlier = Earlier matches
# How one match went for the reader: they left it, won it, or had a place among $teams.
ranking-match-left = Left
ranking-match-won = Won
ranking-match-place =
    { $shared ->
        [yes] Joint { ranking-ordinal } of { $teams }
       *[no] { ranking-ordinal } of { $teams }
    }
ranking-ordinal =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# Short facts about a match.
ranking-not-rated = not rated
ranking-ended-early = ended early
# After the name of a player who left it.
ranking-player-left = (left)
ranking-no-replays = The replays of this match are no longer kept.
ranking-round = Round { $round }

## Playing on another device.

ranking-device = Another device
ranking-device-text = There is no account: this browser holds the key to your name, rating and games. A code lets another device share them.
ranking-get-code = Get a code
ranking-your-code = Your code
ranking-code-where = On the other device, open <b>{ ranking-matches }</b> and enter:
# <timer/> counts down: “9:58”.
ranking-code-terms = It works once, for <timer/>. Whoever enters it becomes you, so keep it to yourself.
ranking-code-used = The code has been used. The other device is now you too.
ranking-code-expired = The code is out of date. Close this to get another.
ranking-have-code = Have a code?
ranking-code-label = Code from another device
# A button beside the code.
ranking-use = Use
ranking-claim-question = Become the other player?
ranking-claim-text = This browser will stop being { $name }. That name, rating and statistics are lost, unless another device shares them.
ranking-claim-yes = Use the code
ranking-claimed-already = This browser plays as { $name } already.

## Erasing oneself.

ranking-erase = Erase me
ranking-erase-text = Removes your name, rating, history, statistics and solo games from this server.
ranking-erase-everything = Erase everything…
ranking-erase-question = Erase everything?
ranking-erase-who = This erases the player <b>{ $name }</b>.
# Shown in place of an erased player's name. Nobody may take it as their own.
ranking-former-player = Former player
# $former is ranking-former-player.
ranking-erase-warning = It cannot be undone, and it holds for all your devices. Other people’s histories and replays will show “{ $former }” in your place.
ranking-erase-no = Keep it
ranking-erase-yes = Erase for good
