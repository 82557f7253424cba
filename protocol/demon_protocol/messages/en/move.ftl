### Why a move is not allowed.
###
### $card is card-short or card-coloured, $rank is card-rank, and $pile is a pile-noun message.

move-nothing-to-turn = The stock and the waste are both empty.
move-under-foundation = Nothing slides under a foundation.
move-no-more-passes =
    { $count ->
        [1] You have had your one pass through the stock.
       *[other] You have had your { $count } passes through the stock.
    }
move-from-foundation = Nothing leaves a foundation.
move-not-on-top = The { $card } is not on top of { $pile }.
move-not-in-column = The { $card } is not in column { $number }.
move-no-foundations = This game has no foundations: gather four of a rank in one column.
# To found a card is to play it to a foundation.
move-covered = The { $card } has cards on it, so it cannot be founded.
# $top is a card too.
move-needs-foundation = The { $card } needs the { $top } on top of a foundation.
move-not-a-target = Nothing goes onto { $pile }.
move-there-already = The { $card } is in column { $number } already.
move-under-gap = A gap has nothing to slide under.
# $count is 2 or more.
move-column-full = A column holds { $count } cards at most in this game.
move-no-building = Columns are not built on in this game.
move-highest = The { $card } is the highest rank, so it lies on no other card.
move-needs-same-rank = The { $card } needs another { $rank }.
# $vowel is only for English: an Ace, an 8.
move-needs-rank =
    { $vowel ->
        [yes] The { $card } needs an { $rank }.
       *[no] The { $card } needs a { $rank }.
    }
move-needs-colour =
    { $red ->
        [yes] The { $card } needs a red { $rank }.
       *[no] The { $card } needs a black { $rank }.
    }
# $top, $first and $second, here and next, are cards on which it may lie.
move-needs-card = The { $card } needs the { $top }.
move-needs-either = The { $card } needs the { $first } or the { $second }.
move-reserve-in-fans = This game's reserve is in fans: r1 to r{ $count }.
move-no-such-pile =
    { $column ->
        [yes] There is no column { $number } in this game.
       *[no] There is no fan { $number } in this game.
    }
move-choose-from-fan = First choose the base rank, by moving a fan's top card to a foundation.
move-choose-from-column = First choose the base rank, by moving one of the columns' cards to a foundation.
move-turn-first = Cards in the stock must be turned first.
move-hidden-reserve = This reserve only fills gaps, until its last card.
move-none-between-columns = Cards do not move between columns in this game.
move-only-end-card = Only a column's end card moves in this game.
move-only-whole-column = Only a whole column moves onto another in this game.
move-part-of-column = Move the end card or the whole column, not a part of it.
move-whole-into-gap = A whole column may not move into a gap.
move-gap-from-reserve = Gaps are filled from the reserve while it lasts.
move-gap-from-waste = A gap takes the waste's top card, not one from another column.
move-slide-off = Sliding under is a house rule, and it is off.
move-slide-one = Only one card at a time slides under a column.
move-slide-needs-gap = Sliding under needs a free gap.
