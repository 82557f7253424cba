### The games' titles and summaries, and the screens that list them.
###
### Canfield, Nerts and Racing Demon are names, and stay. Other titles may take the name by which
### the game is known in the language. Titles go in narrow columns, so keep them short.

game-canfield = Canfield
game-canfield-summary = The classic: dig out thirteen cards, turning the stock in threes.
game-chameleon = Chameleon
game-chameleon-summary = Three columns, any suit, and one look at the stock.
game-rainbow = Rainbow
game-rainbow-summary = Canfield without the colours, in a single pass.
game-selective = Selective
game-selective-summary = You pick the base rank from five cards.
game-storehouse = Storehouse
game-storehouse-summary = The twos are out already, but columns build in suit.
game-superior = Superior
game-superior-summary = The reserve is face up, and the gaps are yours to use.
game-eagle-wing = Eagle Wing
game-eagle-wing-summary = Eight short columns, fed by a reserve that you cannot see.
game-variegated-demon = Variegated Demon
game-variegated-demon-summary = Two packs, with all eight Aces out from the start.
game-duchess = Duchess
game-duchess-summary = Four open fans, one of which gives you the base rank.
game-american-toad = American Toad
game-american-toad-summary = Two packs, eight columns and a reserve of twenty.
game-beehive = Beehive
game-beehive-summary = No foundations: gather each rank into a set of four.
game-nerts = Nerts
game-nerts-summary = Everyone plays at once. Empty your reserve, then call it.
game-nerts-league = Nerts League
game-nerts-league-summary = A longer match, with ten points for the call.
game-racing-demon = Racing Demon
game-racing-demon-summary = Gaps fill themselves, and Kings earn a bonus.
game-colour-blitz = Colour Blitz
game-colour-blitz-summary = Forty cards in four colours, and a short reserve.
game-colour-dash = Colour Dash
game-colour-dash-summary = No building at all: only speed to the middle.
game-unknown = There is no game called { $typed }. The games are { $games }.
# In a list of matches, a race with set cards. $game is a title.
game-attempt =
    { $kind ->
        [daily] Daily race
        [challenge] { $game } challenge
       *[practice] { $game } practice
    }

## The list of games, and the page of one game's rules.

# This and the next are headings.
game-races = Races
game-solo = Solo
# Its other names, which are English.
game-also-called = Also called { LIST($names, type: "or") }
game-rules-of = Rules of { $title }
game-rules = Rules
game-all-lead = One family of games. Every rule is yours to change.
# This and the next two are buttons that start a game.
game-play = Play
game-race-bots = Race bots
game-with-friends = With friends
game-change-rules = Change rules
game-how-to-play = How to play
game-show-rules = Show these rules
