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
