### The server's refusals of a name, and of the code that carries a player to another device.

# $name is ranking-former-player.
identity-name-kept = “{ $name }” is kept for erased players.
identity-code-length = The code has { $length } letters and digits.
identity-code-unknown = That code is wrong, used or out of date. Get a new one on the other device.
identity-code-erased = The player who made that code has been erased.
identity-code-banned = The player who made that code has been banned.
identity-too-many-codes = That is too many codes. Wait a minute and try again.
