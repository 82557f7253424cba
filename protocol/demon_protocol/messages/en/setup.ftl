### Choosing a game, its house rules and a bot.

# A heading over the options that say how a match is won.
setup-match = The match
setup-house-rules = House rules
setup-game = Game
# A button that undoes the house rules.
setup-standard = Standard rules

## In the terminal's menus.

setup-which-game = Which game?
# This and the next two are said of a bot's level.
setup-gentlest = gentlest
setup-fair = a fair match
setup-best = best
setup-which-level = How good a bot?
# A bot's style of play.
setup-which-style = Which style?
setup-range = A number from { $low } to { $high }.
setup-bad-number = { $typed } will not do.
setup-use = Use these rules
setup-back-to-standard = Back to the standard rules
setup-house-rules-for = House rules for { $title }
# Among an option's choices: the player will type one.
setup-a-number = a number
