### What a table tells a player: its refusals, and why they have left it.

table-not-dealt = The cards have not been dealt yet.
table-counting-down = Wait for the countdown.
table-paused = The game is paused.
table-round-over = The round is over.
table-game-over = The game is over.
# A rival's card of the same rank and suit reached the foundation.
table-beaten =
    { $margin ->
        [0] Another { $card } got there first.
       *[other] Another { $card } got there { $margin } ms sooner.
    }
table-closed = This table has closed.
table-removed = The host has removed you from this table.
table-left = You have left this table.

## Joining.

table-no-programs = Rated matches are for people. A program is welcome at any other table.
table-forfeited = You left this rated match, or stopped playing, so it counts as a loss.
table-called-off = This rated match was called off, since nobody was playing. It does not count.
table-log-full = This table's log is full. Open a new table.
table-unknown = There is no table with that code. It may have closed.
table-unknown-race = There is no race table with that code.
table-set-cards = This race has set cards, so nobody else may watch or join it.
table-locked = The host has locked this table.
table-code-length = A table's code has { $length } letters and digits.
table-too-many-tables = You are playing at { $tables } tables already. Leave one first.
table-spectators-full = This table has its { $spectators } spectators already.
table-code-in-use = That code is in use.
table-server-restarting = The server is restarting.
table-server-fault = The server failed at that. The fault is ours, not yours.
table-newer-server = This table belongs to a newer version of the server.

## Playing.

table-no-seat = You have no seat at this table.
table-next-round = You will be dealt into the next round.
table-solo-only = That is for solo games: nothing is taken back in a race.
table-race-only = That is for races, and this is a solo game.
table-one-round = This table is for one round, with set cards and bots.
table-attempt-unpausable = An attempt that counts cannot be paused.
table-dealt-for-you = At this table, the next round is dealt for you.
table-already-dealt = The round has been dealt already.
table-no-host = A rated match has no host, so nobody can do that.
table-host-only = Only the host can do that.
table-other-round = That was for round { $meant }, not { $current }.
table-someone-out = Too late: someone has gone out.
# $left is how many cards.
table-early-call = You can call once your reserve is empty. It has { $left } to go.
table-too-fast = Slow down: this table allows { $plays } plays a second, on average.

## Hosting.

table-nobody-to-deal-to = There is nobody to deal to.
table-public-unpausable = Only a private game can be paused.
table-nothing-to-pause = There is no round under way to pause.
table-no-style = Only a bot of level 1 to { $level } has a style.
table-rules-fixed = The rules can change between matches, not during one.
table-teams-fixed = Teams can change between matches, not during one.
table-club-access = A club's tables are open to all of its members, and only them.
table-between-rounds-only = That can change between rounds, not during one.
table-stand-in-only-away = A bot stands in only for a person who is away.
table-no-level = Only a bot has a level.
table-remove-self = You cannot remove yourself. Leave the table instead.
table-remove-organiser-only = Only an organiser, or a party's host, can remove a person.
# “Their” and “them” are the one person who opened the table.
table-remove-owner = This is their table, so a stand-in host cannot remove them.
table-seat-empty = Nobody is in that seat.
table-solo-game = { $game } is a solo game, and this is a table for races.
table-seats-taken = All { $seats } seats are taken.
table-team-full = Team { $team } has its { $partners } partners already.
table-void-last-only = Only the last round can be voided, and that is another now.
table-dealt-meanwhile = Another round has been dealt meanwhile.
table-nothing-scored = No round has been scored yet. Void this one instead.
table-match-recorded = The match is over, and its result has been recorded.
table-no-match = No match is under way.

## What the host has done to a match. $host is a name, or table-the-host.

table-the-host = The host
table-ruled-voided = { $host } voided round { $round }.
table-ruled-adjourned = { $host } adjourned the match after round { $round }.
table-ruled-ended = { $host } ended the match after round { $round }.
table-ruled-handicap =
    { $on ->
        [yes] { $host } turned the automatic handicap on after round { $round }.
       *[no] { $host } turned the automatic handicap off after round { $round }.
    }
table-ruled-marking =
    { $on ->
        [yes] { $host } allowed marking playable cards after round { $round }.
       *[no] { $host } forbade marking playable cards after round { $round }.
    }
# It stands for $name in table-ruled-reserve.
table-someone-gone = someone who has left
table-ruled-reserve = { $host } set a reserve of { $count } for { $name }.

## Chat, and keeping order.

table-person-unknown = That person is not at this table, and has not been here lately.
table-not-yourself = You cannot do that to yourself.
table-organiser-decides = Only a club's organiser, or a party's host, decides who may stay.
# “Their” is the one person who opened the table.
table-owner-protected = This is their table, so a stand-in host cannot do that.
table-reports-too-fast = Your address has sent too many reports. Wait a few minutes.
table-ignoring-too-many = You can mute or block { $limit } people. Let one back first.
table-player-erased = That player has been erased.
table-reports-full = This server can take no more reports until some are closed.
# $count is more than 1.
table-reports-waiting = The operator has yet to deal with your last { $count } reports.
table-chat-too-fast = Give the others a moment to read that.
table-silenced =
    { $at ->
        [club] An organiser has silenced you at this club's tables.
        [party] The host has silenced you at this party.
       *[table] The host has silenced you at this table.
    }
table-muted-minutes =
    { $minutes ->
        [1] This server's operator has muted you for one more minute.
       *[other] This server's operator has muted you for { $minutes } more minutes.
    }
# $hours and $days are 2 or more.
table-muted-hours = This server's operator has muted you for { $hours } more hours.
table-muted-days = This server's operator has muted you for { $days } more days.
