### The terminal's card table.

## The bottom line: what each key does. Up to ten share it, so use one short word if you can.

# Turn the stock.
terminal-does-turn = Turn
# End the round, with an empty reserve.
terminal-does-call = Call
# Play out a game that is plainly won.
terminal-does-finish = End
terminal-does-pick-up = Pick up
terminal-does-undo = Undo
terminal-does-redo = Redo
# A new deal.
terminal-does-new-deal = New
# Vote, when nobody can move.
terminal-does-vote = Stuck
terminal-does-help = Help
# Deal without waiting.
terminal-does-start = Go now
terminal-does-set-up = Set up
terminal-does-sheet = Scores
# A challenge's list of results.
terminal-does-board = The board

## One sentence among the cards. It fits a line of 78 characters, or at most two.

terminal-still-there =
    { $betweenRounds ->
        [yes] Still there? Get ready within { $seconds } s, or you may forfeit.
       *[no] Still there? Play or turn a card within { $seconds } s, or you may forfeit.
    }
terminal-rival-forfeits =
    { $away ->
        [yes] { $name } is away, and forfeits in { $seconds } s.
       *[no] { $name } is idle, and forfeits in { $seconds } s.
    }
terminal-rival-calls-off =
    { $away ->
        [yes] { $name } is away, and the match is called off in { $seconds } s.
       *[no] { $name } is idle, and the match is called off in { $seconds } s.
    }
terminal-countdown = Get ready: { $seconds }
terminal-played-out = Played out. It does not count. Press n for a new deal.
terminal-you-won =
    { $assisted ->
        [yes] You won! It counts as helped. Press n for a new deal.
       *[no] You won! Press n for a new deal.
    }
# $team is one name, or “Ann & Bob”. $count is how many players that is. They have ended the round.
terminal-out =
    { $count ->
        [one] { $team } is out!
       *[other] { $team } are out!
    }
terminal-which-pile = Pick up which pile?
terminal-where-to =
    { $founds ->
        [yes] Where does the { $card } go? Press a column's key, enter for a foundation, or esc.
       *[no] Where does the { $card } go? Press a column's key, or esc.
    }
terminal-nothing-there = Nothing there can be played now.
terminal-can-finish = This game is won. Press e to play it out.
terminal-stuck = No useful move is left. Press z to undo, or n for a new deal.
terminal-can-call = Your reserve is empty. Press c to call!
terminal-open-vote =
    { $choice ->
        [shift] { $name } votes to shift the stocks ({ $votes } of { $voters }). Press v to vote.
       *[end] { $name } votes to end the round ({ $votes } of { $voters }). Press v to vote.
    }
terminal-sitting-out = You sit this round out, lose no points, and are in from the next.
terminal-table-full = The table is full, so you are watching.
terminal-seat-free = A seat is free. Press esc, then j, to take it.
terminal-shifted = Nobody was getting anywhere, so the stocks have shifted.
terminal-beaten = { $name } beat your { $card } by { $margin } ms.
terminal-beaten-by-rival = A rival beat your { $card } by { $margin } ms.
terminal-paused =
    { $mayResume ->
        [yes] Paused. Press p to go on.
       *[no] Paused.
    }
terminal-connection-lost = The connection is lost. Your seat is kept while it mends.

## Labels among the cards.

# Above the foundations: at most 26 characters. $rank is as on a card's corner, such as 7 or Q.
terminal-foundations-start = foundations start at { $rank }
terminal-choose-base = choose the first card
# The name comes last, since a long one is cut.
terminal-absent-rival =
    { $left ->
        [yes] (left) { $name }
       *[no] (away) { $name }
    }
# A team that has no players left.
terminal-team-number = Team { $team }

## The list of keys.

terminal-help-turn = Turn the stock.
terminal-help-piles = Play from the reserve, the waste or a column. A card goes to a foundation if it can; with a choice, press the column's key.
terminal-help-pick-up = Pick up the next pile's card, and choose its place yourself.
terminal-help-depth = Take more or less of the column that you have picked up.
terminal-help-found = Put the card that you have picked up on a foundation.
# In the column of keys.
terminal-help-mouse = mouse
terminal-help-click = Click to play. Drag, or right-click, to choose.
terminal-help-hint = A hint. The menu has the coach's other help.
terminal-help-undo = Undo and redo.
terminal-help-new-deal = A new deal.
terminal-help-finish = Play out a game that is plainly won.
terminal-help-pause = Pause.
terminal-help-call = Call, once your reserve is empty.
terminal-help-vote = Vote when everyone is stuck.
terminal-help-chat = Chat.
terminal-help-host-pause = Pause, as the host of a private table.
terminal-help-fan = Play from that fan.
# The heading of what the server's operator tells all players.
terminal-notice = Notice
