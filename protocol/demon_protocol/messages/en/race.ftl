### A race table, while the cards are out. A name in <name> tags is a player's.

# Tells apart two players of one name.
race-name-with-seat = { $name } (seat { $seat })

## The bar and its menu.

race-daily = The daily race
race-challenge = A challenge
# A noun: a race that does not count.
race-practice = Practice
race-leave-table = Leave the table
race-leave-question = Leave the table?
race-leave = Leave
race-stay = Stay
race-leaving-attempt = This attempt counts. The bots play on, and you are scored as your cards lie.
race-leaving-before-rated = You give up this match, which is about to be dealt.
race-leaving-rated = This match is rated, so leaving counts as a loss.
race-leaving-club = The others may play on without you. If everyone leaves, the match is kept for next time.
race-leaving-match = You give up your seat, and the match goes on without you.
# A button in the bar, where a phone has room for about 14 letters.
race-take-seat = Take a seat
# A noun.
race-chat = Chat
race-score-sheet = Score sheet
# The host may void a round, adjourn the match, or end it.
race-rulings = Void, adjourn or end
race-players-and-invitations = Players and invitations
race-in-from-next = You’re in from the next round
race-leaving-seat = You give up your seat. To come back, you need the table’s code, { $code }.
race-after-round = After round { $round }
# These share one small line of the bar, so keep them short. A dot goes between the round and the target.
race-table = Table { $code }
race-adjourned = Adjourned after round { $round }
race-round =
    { $viewer ->
        [waiting] Full table · watching round { $round }
        [watching] Watching round { $round }
       *[playing] Round { $round }
    }
race-round-of =
    { $viewer ->
        [waiting] Full table · watching round { $round } of { $rounds }
        [watching] Watching round { $round } of { $rounds }
       *[playing] Round { $round } of { $rounds }
    }
race-points-of-target = { $total } of { $target } points
race-first-to = first to { $target }
race-not-fetched = The rest of this table could not be fetched. Reload the page, which keeps your seat.
race-dealt-without-you = This round was dealt without you. You lose no points, and are in from the next.
race-not-loaded = Not loaded

## Players who are away or idle. <timer/> counts down: “12 s”.

race-seconds = { $seconds } s
race-called-off-if-idle = If nobody plays, it is called off.
race-waiting-for-player = Waiting for a player
race-halted = The game stands still until one of its people is back.
# These two have one short line each in the bar.
race-rival-absent =
    { $away ->
        [yes] <name>{ $rival }</name> is away
       *[no] <name>{ $rival }</name> is idle
    }
race-rival-forfeits =
    { $calledOff ->
        [yes] Called off in <timer/>
       *[no] Forfeits in <timer/>
    }
race-still-there = Still there? <timer/>
race-avoid-forfeit =
    { $betweenRounds ->
        [yes] Get ready, or you may forfeit this rated match.
       *[no] Play a card or turn your stock, or you may forfeit this rated match.
    }

## Chat.

race-chat-log = Messages
race-chat-empty = Nobody has said anything yet.
race-chat-off = This server’s operator has switched off chat.
race-chat-message = Message
race-chat-send = Send
race-chat-mute = Mute chat and reactions
race-chat-people = Mute, block or report
race-chat-spectator = { $name } (watching)

## The vote when nobody can move. To shift a stock is to move its top card to the bottom.

# Also a button in the bar, where a phone has room for about 10 letters.
race-stuck = Stuck?
race-vote-shortcut = Vote when stuck (V)
race-vote-explained = When nobody can move, the stocks shift by themselves. To hurry things along, everyone who is still playing must agree.
race-vote-shift = Shift the stocks
race-vote-shift-effect = Everyone’s stock turns up new cards.
race-vote-end = End the round
race-vote-end-effect = It is scored as it stands.
race-vote-withdraw = Withdraw my vote
# Those who have voted for this.
race-vote-backers = For: { $names }

## Joining a table.

race-table-code = Table code
race-join = Join
race-watching-until-free = The table is full, so you’re watching until a seat is free.
race-seat-free = A seat is free. Take it if you’d like to play.
race-watching-locked = The table is locked, so you can only watch.
race-no-such-table = No such table
# Headings above the reason why the player could not join a table, or open one.
race-not-at-table = Not at this table
race-no-table-yet = No table yet
race-new-match = New match
race-invited = You’re invited
race-invited-about = This is Racing Demon, a quick card race in which everyone plays at once.
race-invited-full = The table is full. You can watch until a seat is free.
race-invited-name = What should the table call you?
race-wait-for-seat = Wait for a seat
race-sit-down = Sit down
race-just-watch = Just watch
