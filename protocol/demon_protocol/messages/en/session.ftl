### Refusals that any request may get. An address is the player's network address.

session-banned = The operator of this server has banned you from it.
session-erased = This player has been erased. Connect again.
session-not-local = Only the person at the machine that serves the game can do that.
session-no-table = You are not at a table. Create or join one first.
session-departing = You are being taken from this table.
session-watching = You are watching, and have no seat at this table.
session-switched-off =
    { $switch ->
        [chat] This server's operator has switched off chat.
       *[public-tables] This server's operator has switched off public tables.
    }
session-too-fast = Slow down: that is too many at once.
session-too-many-tables = Your address has opened too many tables. Try again later.
session-too-many-matches = Your address has begun too many matches. Try again later.
session-too-many-players = Your address has started too many new players and games. Try again later.
session-too-many-imports = Your address has imported too many moves. Try again later.
session-too-many-moves = Your address has played too many very long games. Try again later.
session-too-many-codes = Your address has tried too many wrong codes. Wait a little.
session-too-many-replays = That is too many replays at once. Wait a little.
session-newer-format = That was stored by a newer version of the server.
session-no-storage = The server cannot reach its storage just now.
session-no-storage-try-again = { session-no-storage } Try again in a moment.
session-storage-full = The server's storage is full, so it could not finish that. Try again later.
session-storage-silent = The server's storage stopped answering, so that may or may not have been done. Check again in a moment.
session-failed = The server failed at that. Try again.
