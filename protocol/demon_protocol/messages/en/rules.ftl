### A game's rules page: its headings, and the sentences from which its paragraphs are made.
###
### The reserve is the pile to be dug out. Columns are built on, and a gap is an empty column. The
### stock is turned onto the waste. Foundations build up from the base rank. Fans are the parts of
### a reserve that is dealt into several piles. $pack is 52, or 40 for the pack of four colours.

# For the lists in rules-playable and the sentences about gaps.
rules-waste-top = the waste's top card
rules-moves-single = Only a column's end card may move onto another column.
rules-moves-whole = Only a whole column may move onto another column.
rules-moves-column = A column's end card, or the whole column, may move onto another column.
rules-moves-runs = Any card in a column may move onto another column, with all the cards that lie on it.
rules-moves-none = Cards do not move between columns.
rules-heading-sets = Sets
rules-heading-foundations = Foundations
rules-heading-aim = The aim
rules-heading-deal = The deal
rules-heading-columns = Columns
rules-heading-gaps = Gaps
rules-heading-stock = The stock
rules-heading-contests = Two cards for one pile
rules-heading-round-end = The end of a round
rules-heading-stuck = When nobody can move
rules-heading-scoring = Scoring
rules-heading-match = The match
rules-at-once = Everyone plays at once, with no turns.
rules-race-aim = Empty your reserve first, and get as many cards as you can onto the foundations.
rules-sets-aim = Clear the table by gathering every rank into a set of four.
rules-solo-aim = Move all { $count } cards to the foundations.
rules-packs =
    { $count ->
        [1] The game takes one pack.
       *[other] The game takes two packs shuffled together.
    }
rules-own-pack =
    { $pack ->
        [40] Each player has a pack of 40 cards: 1 to 10 in four colours.
       *[52] Each player has a pack of 52 cards.
    }
rules-placed =
    { $base ->
        [twos] The twos are taken out to start the foundations.
       *[aces] The Aces are taken out to start the foundations.
    }
rules-base-dealt = One card is dealt to a foundation, and its rank is the base rank.
rules-columns-dealt =
    { $count ->
        [1] One card starts the only column.
       *[other] One card starts each of { $count } columns.
    }
# $count is 2 or more.
rules-extra-columns =
    { $players ->
        [2] Two players have { $count } columns each.
       *[3] Three players have { $count } columns each.
    }
rules-stock-dealt = The other cards are the stock.
rules-no-reserve = There is no reserve.
# $size is the number of cards in each fan.
rules-fans =
    { $face ->
        [top] The reserve is { $fans } fans of { $size }, with the top one face up.
        [up] The reserve is { $fans } fans of { $size }, all face up.
       *[down] The reserve is { $fans } fans of { $size }, face down.
    }
rules-reserve-of-one = The reserve is 1 card, face up.
# $count is 2 or more.
rules-reserve =
    { $face ->
        [top] The reserve is { $count } cards, with the top one face up.
        [up] The reserve is { $count } cards, all face up.
       *[down] The reserve is { $count } cards, face down.
    }
rules-no-foundations = There are no foundations to play to.
rules-set-leaves = When a column holds all four cards of a rank, they leave the table at once.
rules-base-from-fan = Your first move takes a fan's top card to a foundation, and its rank is the base rank.
rules-base-from-column = Your first move takes the card of any column to a foundation, and its rank is the base rank.
rules-columns-close-up = That column goes, and the others close up.
rules-shared-foundations = The foundations are in the middle, and anyone may play on any of them.
# “One” is a foundation.
rules-race-foundation =
    { $pack ->
        [40] Any 1 starts one, and it builds up in one colour to the 10.
       *[52] Any Ace starts one, and it builds up in suit to the King.
    }
rules-foundations-start =
    { $base ->
        [aces] Each of the { $count } foundations starts with an Ace.
        [twos] Each of the { $count } foundations starts with a two.
       *[other] Each of the { $count } foundations starts with a card of the base rank.
    }
# “It” is a foundation.
rules-solo-foundation =
    { $base ->
        [aces] It builds up in suit until it holds 13 cards.
       *[other] It builds up in suit, with the Ace after the King, until it holds 13 cards.
    }
rules-founded-stays = A card on a foundation stays there.
# For the list in rules-playable.
rules-column-end = a column's end card
rules-playable = You may play { LIST($cards, type: "or") }, and you never have to.
rules-hidden-reserve = The reserve only fills gaps, but its last card is turned up and may be played too.
# $count is 2 or more.
rules-column-limit = A column holds { $count } cards at most.
rules-slide = While you have a gap, a card may slide under a column whose first card fits on it.
# This and the next are for rules-playable and the sentences about gaps.
rules-fan-top = a fan's top card
rules-reserve-top = the reserve's top card
rules-no-building = Columns are not built on.
rules-build-rank = A card may lie on another of the same rank.
rules-build-suits =
    { $build ->
        [alternate] Columns build down, in alternate colours.
        [suit] Columns build down, in suit.
       *[any] Columns build down, in any suit.
    }
# For the pack of four colours.
rules-build-colours =
    { $build ->
        [alternate] Columns build down, alternating warm (red or yellow) and cool (blue or green).
        [suit] Columns build down, in one colour.
       *[any] Columns build down, in any colour.
    }
rules-nothing-on-ace =
    { $pack ->
        [40] Nothing goes on a 1.
       *[52] Nothing goes on an Ace.
    }
rules-nothing-on-base = Nothing goes on a card of the base rank. Otherwise a King goes on an Ace.
rules-king-on-ace = A King goes on an Ace.
# This and the next are for the lists in the sentences about gaps.
rules-any-run = a card or run from a column
rules-any-end = an end card from a column
rules-gap-takes = You may fill a gap with { LIST($cards, type: "or") }.
rules-gap-at-once = A gap is filled at once from the reserve.
rules-gap-by-hand = While the reserve lasts, a gap takes only { $card }, when you choose to move it.
rules-gap-takes-later = When the reserve is gone, you may fill a gap with { LIST($cards, type: "or") }.
rules-draw =
    { $count ->
        [1] Turn one card at a time onto the waste.
       *[other] Turn { $count } cards at a time onto the waste, or as many as are left.
    }
rules-one-pass = You have one pass through the stock.
rules-another-pass = When the stock is empty, turn the waste over, without shuffling, for another pass.
rules-unlimited-passes = There is no limit to the passes.
# $count is 2 or more.
rules-passes = You have { $count } passes in all.
rules-quicker-stays = The quicker card stays.
rules-slower-returns = The other goes to a second foundation that takes it, or else back where it came from.
rules-credit = Up to { $ms } ms of a slow connection's delay is not held against you.
rules-no-credit = The card that reaches the server first counts as the quicker.
# To call is to shout “Nerts!”.
rules-call = Once your reserve is empty you may call, which ends the round for everyone.
rules-after-call = You may go on scoring first, but no play after the call counts.
rules-ends-when-empty = The round ends for everyone as soon as one player's reserve is empty.
rules-after-empty = No later play counts.
rules-progress = Progress is a card going to a foundation, or from a reserve or a waste to a column.
rules-shift-when = The stocks shift when nobody can make progress, after { $seconds } seconds without any, or when everyone votes for it.
rules-shift-how = In a shift, each waste is turned back and each stock's top card goes to its bottom.
rules-stuck-end = After { $count } shifts in a row without progress, or when everyone votes for it, the round ends and is scored as it stands.
rules-idle = Nobody waits for a player who has been away or idle for { $seconds } seconds.
rules-card-scores = Each of your cards on a foundation scores 1 point.
rules-penalty =
    Each card left in your reserve costs { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
rules-call-bonus =
    The first player to call gets { $points ->
        [one] { $points } point
       *[other] { $points } points
    } more.
rules-empty-bonus =
    The first player to empty their reserve gets { $points ->
        [one] { $points } point
       *[other] { $points } points
    } more.
rules-king-bonus =
    Each King of yours on a foundation gets { $points ->
        [one] { $points } point
       *[other] { $points } points
    } more.
rules-ten-bonus =
    Each 10 of yours on a foundation gets { $points ->
        [one] { $points } point
       *[other] { $points } points
    } more.
rules-set-rounds =
    The match is { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    } long.
rules-target = The match ends after a round in which someone's total reaches { $points }.
# “It” is the match.
rules-large-table =
    With { $players } or more players, it is { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    } long instead.
rules-winner = The highest total wins, and a tie for first plays another round.
rules-most-rounds = No match goes on past { $count } rounds.
rules-partners = Partners share one pack, one layout and one score, and may both move cards at once.
# Form and par are as in golf: how well one is playing, and the score to be matched.
rules-form = Your form is the average of the better half of your rounds, and par is the best form at the table, or { $points } if that is more.
rules-allowance = Each round you get an allowance of points: the gap between your form and par, plus two thirds of your distance behind the leader.
rules-no-marking = The cards that can go to a foundation are not marked for anyone.
rules-pack-costs = Each pack costs ${ $dollars }.
rules-set-pays = Each card in a finished set pays ${ $dollars }.
rules-foundation-pays = Each card on a foundation, base cards included, pays ${ $dollars }.
rules-play-money = It is play money, and your balance carries from game to game.
