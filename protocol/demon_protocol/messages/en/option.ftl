### The options of a game: each one's label, then its choices, which must agree with the label.
### A choice is shown in a narrow list beside its label, or after it in option-house-rule.
### Words such as build=rank are typed by the player, and stay as they are.

# One of the values in option-values.
option-range = a number from { $low } to { $high }
# What an option takes, in option-bad-value.
option-values = { LIST($values, type: "or") }
# $option is its English name, such as draw.
option-bad-value = The option { $option } takes { $values }, not { $typed }.
option-reserve = Cards in the reserve
option-columns = Columns
option-build = Columns build in
option-build-alternate = alternate colours
option-build-suit = the same suit
option-build-any = any suit
option-build-none = no building
option-build-rank = equal ranks
option-moves = Moves between columns
option-moves-single = the end card
option-moves-whole = a whole column
option-moves-column = end card or whole column
option-moves-runs = any run
option-moves-none = none
option-refill = While the reserve lasts, a gap takes
option-refill-auto = its top card, at once
option-refill-hand = its top card, by hand
option-refill-free = your choice
# How many cards are turned from the stock at a time.
option-draw = Cards in a turn
option-packs = Packs
option-face = The reserve shows
option-face-top = its top card
option-face-up = every card
option-face-down = only its last card
# The rank with which each foundation starts.
option-base = Base rank
option-base-dealt = dealt
option-base-chosen = chosen by you
option-base-twos = twos
option-base-aces = Aces
option-base-none = no foundations
option-gaps = Your choice for a gap
option-gaps-waste = the waste's top card
option-gaps-any = any card or run that can move
option-wrap = Building on the base rank
option-wrap-full = allowed
option-wrap-base = not allowed
option-passes = Passes through the stock
option-passes-unlimited = unlimited
option-casino = Casino scoring
option-casino-off = off
option-casino-52 = $52 a pack
option-casino-50 = $50 a pack
option-pack = Pack
option-pack-52 = 52 cards
option-pack-40 = 40 cards in four colours
option-extra-columns = Extra columns
option-extra-columns-none = none
option-extra-columns-two = two for two players
option-extra-columns-both = two for two players, one for three
# Putting a card beneath a column's first card.
option-slide = Sliding under
option-slide-off = off
option-slide-on = on
option-penalty = Points lost for each card left
# To go out is to end the round by emptying one's reserve.
option-out-bonus = Bonus for going out
option-king-bonus = Bonus for finishing a foundation
# The call is a player's shout of “Nerts!”.
option-ends = A round ends
option-ends-call = on the call
option-ends-empty = when a reserve empties
option-target = Points to win
option-rounds = Rounds
option-rounds-auto = to suit the table
option-rounds-target = until someone has the points
option-handicap = Automatic handicap
option-handicap-off = off
option-handicap-auto = on
option-marking = Marking playable cards
option-marking-allowed = allowed
option-marking-forbidden = forbidden
# The longest network delay that is not held against a player.
option-credit-ms = Most credit for a slow connection, in ms
option-unknown = { $game } has no option { $typed }. Its options are { $options }.
option-repeated = The option { $option } is given two different values.
option-needs-solo = { $game } is a race, and this needs a solo game.
# An option's label, and its choice or number.
option-house-rule = { $option }: { $value }
option-too-few-cards = That layout needs { $needed } cards, and there are only { $held }.
option-sets-need-ranks = With no foundations, only sets of four can win, so build in equal ranks (build=rank).
option-ranks-need-sets = Columns of equal rank gather sets of four, so choose no foundations (base=none).
option-sets-need-one-pack = A set is all four cards of a rank, so a game with no foundations needs one pack.
option-set-too-long = A set of four does not fit in this game's columns of { $limit }.
option-sets-have-no-base = With no foundations there is no base rank, so allow building on it (wrap=full).
option-face-down-refill = A face-down reserve can only fill gaps by itself, at once (refill=auto).
option-unequal-fans =
    The reserve is dealt into { $fans } equal fans, and { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } won't do.
option-fans-refill = With fans, only you can say which one fills a gap, so it cannot be filled at once.
option-slide-needs-gaps = Sliding under needs columns that build, and gaps that are your choice (refill=free).
