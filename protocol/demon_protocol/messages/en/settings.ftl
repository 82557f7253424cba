### The settings dialog.

settings-save-name = Save name
settings-name-saved = Your name is saved.
settings-language = Language
# The choice of theme or language that follows the phone's or computer's own.
settings-as-device = As the device
settings-theme = Theme
settings-theme-light = Light
settings-theme-dark = Dark
settings-large-print = Large-print cards
settings-left-handed = Left-handed layout
settings-mark-playable = Mark cards that can go up
settings-mark-playable-hint = Outlines your cards that fit a foundation, unless the match is rated or its host forbids it.
settings-group-suits = Group foundations by suit
settings-group-suits-hint = Each suit has places of its own.
settings-sound = Sound
settings-vibration = Vibration
settings-auto-call = Call for me
settings-auto-call-hint = In a race, end the round as soon as your reserve is empty.
settings-auto-found = Send safe cards up
settings-auto-found-hint = In solo, move cards that you no longer need to the foundations.
settings-winnable = Winnable deals only
settings-winnable-off = Off
settings-winnable-easy = Easy
settings-winnable-medium = Medium
settings-winnable-hard = Hard
settings-winnable-any = Mixed
settings-ignored = Muted and blocked people
