### The coach, who helps in a solo game. To found a card is to play it to a foundation.

coach-can-win = Can this still be won?
coach-find-mistake = Where did it go wrong?
coach-show-win = Show me the win
# The same, just after hearing that there is one.
coach-show-it = Show me
coach-stop = Stop
coach-resume = Resume from there
coach-thinking = Thinking…
coach-peeking = Looking at the face-down cards…
coach-starting = The first answer after an install can take half a minute.
coach-playing-out = Playing the win out.
coach-playing-out-hint = Stop at any time, and step on with Redo.
coach-give-up-question = Give up and see the win?
coach-give-up-uncounted = If the coach finds a way to win this game, it will not count in your statistics. Playing it out earns nothing.
coach-give-up-lost = If the coach finds a way to win this game, it counts as lost here, which ends any streak. Playing it out earns nothing.
# $amount is the play money won or lost, with its sign.
coach-give-up-lost-at = If the coach finds a way to win this game, it counts as lost here, at { $amount }, which ends any streak. Playing it out earns nothing.
coach-give-up-no = Keep trying

## Refusals.

coach-solo-only = The coach helps in solo games only.
coach-not-playing = The coach helps while a game is being played.
coach-busy = The coach is busy with other players. Try again soon.
coach-broke-off = The search broke off. Try again.
coach-overtaken = The game has moved on since that was asked.
coach-too-fast = You have asked the coach a lot. Give it a few seconds.

## A move, for coach-hint and coach-mistake. Here and below, $place is where the card goes, and
## $onto is the card that it goes onto in a column.

coach-turn-stock = turn the stock
coach-turn-waste = turn the waste over
coach-move =
    { $place ->
        [foundation] { $card } to a foundation
        [gap] { $card } into the gap
       *[column] { $card } onto the { $onto }
    }

## A hint, and the reason for it. A phone has room for about 130 characters for the two.

coach-hint = { CAPITAL($move) }.
coach-no-way-on = The coach sees no way on.
coach-why-no-way = No line that it tried founds another card or brings up a new one.
coach-why-starts = It starts a foundation.
coach-why-safe = No column needs it.
coach-why-look = A look through the whole stock costs nothing, and shows what there is to plan with.
coach-why-wait = That looks better than playing now.
coach-why-nothing = Nothing in sight helps.
coach-why-base = That base rank did best on guesses at the unseen cards.
coach-why-wins = You have seen enough to place every card, and from here the game can be won.
coach-why-turn =
    { $place ->
        [foundation] Go on until the { $card } comes up: it can go to a foundation.
        [gap] Go on until the { $card } comes up: it can go into the gap.
       *[column] Go on until the { $card } comes up: it can go onto the { $onto }.
    }
coach-why-gain =
    { $gain ->
        [reserve] It frees the next reserve card.
        [pile] It clears that pile.
        [gap] It opens a gap for the reserve.
        [set] It completes a set.
        [home] It brings one more card home.
        [waste] It takes a card from the waste.
       *[column] It frees a column.
    }
# $choices is at least 2.
coach-why-best = { coach-why-gain } Of { $choices } choices, it did best on guesses at the unseen cards.
# The move prepares another, which comes $plays plays later.
coach-why-later =
    { $plays ->
        [1] Then
       *[other] Then, { $plays } plays on,
    } the { $card } can go { $place ->
        [foundation] to a foundation
        [gap] into the gap
       *[column] onto the { $onto }
    }, which { $gain ->
        [reserve] frees the next reserve card
        [pile] clears that pile
        [gap] opens a gap for the reserve
        [set] completes a set
        [home] brings one more card home
        [waste] takes a card from the waste
       *[column] frees a column
    }.

## Verdicts, where “it” is the game. All up to the first full stop is shown in bold, so use none
## for an ordinal or an abbreviation. $won and $lost are the numbers of moves.

coach-peeked = { $verdict } The coach looked at the face-down cards.
coach-winnable = Yes, it can still be won.
coach-unwinnable = No, it cannot be won from here.
coach-undecided = Undecided: no win turned up, but there may be one.
coach-no-mistake = Nothing has gone wrong: it can still be won.
coach-never-winnable = Nothing went wrong: this deal could never be won.
coach-deal-undecided = Whether this deal could ever be won is undecided.
coach-lost-by = It was lost after move { $lost }, if not before. { coach-deal-undecided }
coach-mistake =
    { $followed ->
        [yes] Move { $lost } lost the game: { $move }, and the cards that then went up. Until then it could be won.
       *[no] Move { $lost } lost the game: { $move }. Until then it could be won.
    }
coach-winnable-until =
    { $won ->
        [0] It could be won as it was dealt. What came later is undecided, so it may not be lost at all.
       *[other] It could be won after move { $won }. What came later is undecided, so it may not be lost at all.
    }
coach-lost-between =
    { $won ->
        [0] It could be won as it was dealt, and was lost after move { $lost }. The moves between are undecided.
       *[other] It could be won after move { $won }, and was lost after move { $lost }. The moves between are undecided.
    }
