### The terminal's menus for races. A message that ends in `-hint` follows its entry on one line.

## Finding a race.

terminal-how-many-bots = How many bots?
terminal-join-how = Paste its link, or type the code of one on this server.
terminal-public-table = { $game } with { $host }
terminal-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
terminal-no-public-table = This server has no public table now.
terminal-meanwhile-hint = until a rival comes
terminal-searching = Looking for rivals of about your rating.
terminal-parties = Parties
# The command stays as it is.
terminal-looking-for-parties = Looking. A party shows here while `racing-demon party` runs on this network.
terminal-cannot-look = This network cannot be searched: { $reason }
terminal-left-queue = You have left the queue.
terminal-keep-name = Press enter alone to be { $name }.

## The menu at a table.

terminal-aids = Help on the board
terminal-aids-hint = marked cards, foundations by suit
# The state of a setting.
terminal-on-but-forbidden = on, but not allowed here
terminal-keys-and-rules = Keys and rules
terminal-server-notice = The server's notice
terminal-quit-hint = your place is kept
# The heading of the line on which chat is typed.
terminal-say = Say
terminal-vote-shift = Shift the stocks by one card
terminal-vote-end = End the round as it stands
terminal-no-vote = No vote
terminal-vote-explained = Everyone who is still playing must agree.
# Send an emoji.
terminal-react = React
terminal-mute-chat = Mute the chat
terminal-unmute-chat = Unmute the chat
terminal-people-hint =
    { $host ->
        [yes] mute, block, report, silence or remove
       *[no] mute, block or report
    }
terminal-again-hint = against bots
terminal-challenge-hint = with these cards
terminal-leave-question = Leave in the middle of a match?

## The host's menus.

terminal-set-up-table = Set up the table
terminal-sits-out = Whoever is away sits the round out, unless a partner plays it.
terminal-make-private = Make the table private
terminal-make-public = List the table publicly
terminal-unlock = Unlock the table
terminal-lock = Lock the table
# Of house rules.
terminal-no-house-rules = none
terminal-seats = Seats
terminal-seats-hint = partners, handicaps, removing
terminal-marking = Marking playable cards
terminal-marking-hint =
    { $marking ->
        [allowed] allowed
       *[forbidden] forbidden
    }
terminal-whose-seat = Whose seat?
terminal-team = Team
terminal-which-team = Which team? Two on one are partners
terminal-stand-in = Have a bot stand in
terminal-stop-stand-in = Stop the stand-in
# What a bot's style means.
terminal-style-hint =
    { $style ->
        [hasty] quick, but misses plays
        [careful] slow, but misses little
        [streaky] plays in bursts
        [builder] builds long columns
       *[plain] no habits
    }

## Other people. “They” is one person, of any gender.

terminal-who = Who?
terminal-none-ignored = You have muted or blocked nobody.
terminal-choose-ignored = Choose someone to let back.
# Short facts after a name. One mutes a person for oneself, and a host silences them for all.
terminal-person-seat = seat { $seat }
terminal-person-left = has left
terminal-person-removed = removed
terminal-person-silenced = silenced
terminal-person-ignored =
    { $how ->
        [muted] muted
       *[blocked] blocked
    }
terminal-mute-hint = hide their chat, at every table
terminal-block-hint = mute, and never meet in a quick match
terminal-report-hint = to the operator
terminal-unsilence = Let them speak
terminal-silence-hint =
    { $everywhere ->
        [yes] at all your tables
       *[no] at this table
    }
terminal-remove-hint =
    { $everywhere ->
        [yes] from all your tables
       *[no] from this table
    }
terminal-now-ignored =
    { $how ->
        [muted] { $name } is muted.
       *[blocked] { $name } is blocked.
    }
terminal-no-longer-ignored =
    { $how ->
        [muted] { $name } is no longer muted.
       *[blocked] { $name } is no longer blocked.
    }
terminal-now-silenced =
    { $silenced ->
        [yes] { $name } is silenced.
       *[no] { $name } may speak again.
    }
terminal-remove-text = { $name } cannot come back.
terminal-now-removed = { $name } is removed.
terminal-report-question = Report { $name }?
terminal-report-explained = The operator gets your name, the last ten minutes of chat and a link to the round.
terminal-report-send = Send it
terminal-report-add-note = Add a note, and send it
terminal-report-note = Your note
terminal-report-not-sent = No report was sent.

## Clubs, challenges and the daily race.

terminal-todays-race = Today's daily race
# A member's place in a club, which a link moves to this device.
terminal-place-question = Take this place?
terminal-place-offer = It is that of { $name } in { $club }. The device that had it loses it.
terminal-challenge-daily = The daily race of { $day }
terminal-challenge-yours = Your challenge
terminal-challenge-from = A challenge from { $name }
terminal-challenge-results = Results
terminal-challenge-terms =
    { $bots ->
        [one] One round of { $game } against { $bots } bot, with the same cards for everyone.
       *[other] One round of { $game } against { $bots } bots, with the same cards for everyone.
    }
terminal-challenge-rules = House rules: { $rules }.
terminal-challenge-to-beat = { $name } scored { challenge-points }.
terminal-challenge-open = Your first attempt counts once it is dealt, and it cannot be paused.
terminal-challenge-closed = That day is over.
terminal-challenge-nobody = Nobody has raced.
# Footnotes, about one player.
terminal-challenge-shared = * Another player had been dealt these cards on the same network.
terminal-challenge-seen = † They had played these cards before.
terminal-challenge-link = Whoever opens this link races the same cards against the same bots.

## The review of a round. The last three share a line, with commas between them.

terminal-review-title = Your review of round { $round }
# $use is review-reacting or the like.
terminal-review-use = { $use } { $seconds } s
terminal-review-founded =
    { $count ->
        [one] { $count } card played
       *[other] { $count } cards played
    }
terminal-review-missed =
    { $count ->
        [one] { $count } play missed or late
       *[other] { $count } plays missed or late
    }
terminal-review-reaction = reaction { $ms } ms

## Rank and history.

terminal-leaderboard-hint = the best players here, and your rank
terminal-offer = Play on another device
terminal-offer-hint = gives a code to type there
terminal-claim = Enter a code
terminal-claim-hint = from the device that you played on
terminal-leaderboard-of = Leaderboard of { $players }
terminal-no-rank = Finish a quick match to get a rank.
# Marks the reader's row.
terminal-you = you
terminal-matches-won =
    { $played ->
        [one] You have won { $won } of { $played } match.
       *[other] You have won { $won } of { $played } matches.
    }
# Of the rated matches, so many were won.
terminal-rated-won = Rated: { $won } of { $played }. Rating { $rating }.
terminal-match-place = place { $place } of { $count }
# $change has its sign.
terminal-match-change = rating { $change }
terminal-code = Your code is { $code }
terminal-code-where = On the other device, open this server and enter it: in a browser under “{ home-matches }”, or in a terminal under “{ terminal-rank }”.
terminal-code-terms = It works once, for { $minutes } minutes. Whoever has it can play as you.
terminal-code-used = The other device now plays as you too.
terminal-code-expired = The code has run out.
terminal-own-server = On your own server you are always the player of its data folder.
terminal-claim-question = The code from your other device
terminal-claim-warning = This terminal will stop being { $name }. To keep that player's rating and games, first give them to another device.
terminal-now-playing-as = You are now { $name }.
