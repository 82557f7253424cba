import random
from itertools import product

import pytest

from bench.coach import at_sight
from demon_protocol.languages.encoding import worded
from demon_server.features.coaching import jobs
from demon_server.rules.dealing import deal, numbered_deck
from demon_server.rules.moves import steps_for
from demon_server.rules.position import Position
from demon_server.solver import solve
from demon_server.solver.coach.fitted import fitted_candidates
from demon_server.solver.coach.hints import advise
from demon_server.solver.coach.planning import SHORTCUTS
from demon_server.solver.coach.review import Turning, find_turning
from demon_server.solver.coach.shortening import shortened
from demon_server.solver.coach.sight import unseen_counts
from demon_server.solver.coach.trials import Encoded
from tests.solver.exhaustive import wins
from tests.support.layouts import SOLO_GAMES, dealt, ending, game, house_game, layout, play, wander

PUBLISHED = "canfield moves=runs gaps=any wrap=base"


def never():
    return False


def hints(position):
    return [worded(hint) for _, hint in jobs.hints(position, never)]


def with_unseen_shuffled(position, rng):
    """What is unseen is stated afresh here, from the rules and not from the coach's code."""
    piles = {name: list(cards) for name, cards in position.piles.items()}
    places = [("s", at) for at in range(len(piles["s"])) if position.recycles == 0]
    for name in position.reserves:
        size = len(piles[name])
        shown = {"top": 1, "up": size, "down": 1 if size == 1 else 0}[position.game.face]
        places += [(name, at) for at in range(size - shown)]
    cards = [piles[name][at] for name, at in places]
    for (name, at), card in zip(places, rng.sample(cards, len(cards)), strict=True):
        piles[name][at] = card
    return position.with_piles({name: tuple(cards) for name, cards in piles.items()})


def coached(position, lines=10_000):
    """The position after each of the coach's moves, all of which the rules engine checks."""
    for _ in range(lines):
        if position.won or not (line := advise(position)):
            return
        for move, why in line:
            assert str(why).endswith(".")
            yield (position := position.after(steps_for(position, move)))


def house_deal(seed):
    chosen = house_game(random.Random(seed), SOLO_GAMES)
    return deal(chosen, numbered_deck(seed, chosen.packs))


STARTS = {name: dealt(name, 6) for name in [*SOLO_GAMES, PUBLISHED]}
STARTS |= {f"house rules {seed}": house_deal(seed) for seed in range(6)}


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_deals_that_differ_only_in_unseen_cards_get_the_same_hints(start):
    rng = random.Random(1)
    positions = [start, *(position for _, position in wander(start, rng, 40))]
    for position in positions[::13]:
        assert hints(with_unseen_shuffled(position, rng)) == hints(position)


@pytest.mark.parametrize("rules", ["canfield", PUBLISHED])
def test_the_fitted_evaluation_sees_no_hidden_card(rules):
    """Even without the masking, the order of the reserve changes neither a way nor its chance."""

    def ways(position):
        found = fitted_candidates(Encoded(position, SHORTCUTS))
        return [(each.line, round(each.chance, 9)) for each in found]

    rng, choices = random.Random(1), 0
    for number in range(10, 16):
        position = play(dealt(rules, number), *["turn"] * 13)
        other = with_unseen_shuffled(position, rng)
        assert ways(other) == ways(position)
        assert hints(other) == hints(position)
        choices += len(ways(position)) > 1
    assert choices


def test_the_unseen_cards_that_a_hint_ignores_do_decide_the_game():
    rng, position = random.Random(1), play(dealt(PUBLISHED, 6), *["turn"] * 13)
    others = [with_unseen_shuffled(position, rng) for _ in range(8)]
    assert {True, False} <= {solve(other, 60, max_positions=20_000).winnable for other in others}
    assert all(hints(other) == hints(position) for other in others)


@pytest.mark.long
@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
def test_each_line_makes_progress_that_no_move_takes_back_so_none_leads_in_a_circle(start):
    def to_do(position):
        waiting = position.reserve_left + len(position.piles["s"] + position.piles["w"])
        return waiting + sum(unseen_counts(position).values()) - position.founded

    position = start
    for _ in range(6):
        *_, after = position, *coached(position, lines=1)
        if after is position:
            break
        assert to_do(after) < to_do(position)
        position = after
    assert position is not start


@pytest.mark.parametrize("name", SOLO_GAMES)
def test_with_every_card_seen_the_coach_wins_what_can_be_won(name):
    rng = random.Random(2)
    for _ in range(4):
        *start, _ = ending(game(f"{name} face=up passes=3"), rng, 12)
        position = Position(*start, recycles=1)
        *_, end = position, *coached(position)
        assert end.won == solve(position, 60).winnable


def test_the_coach_looks_through_a_stock_only_where_that_is_free():
    assert [hint["move"] for hint in hints(dealt("canfield", 6))] == ["turn"] * 12
    assert [hint["move"] for hint in hints(dealt("canfield passes=2", 6))] == ["turn"]


def test_a_hint_says_what_its_move_is_for():
    cards = {"f": "AC-TC AD-KD AH-9H AS-9S", "r": "JC TH TS QS JS", "s": "QC KC QH JH KH"}
    position = layout(**cards, t="KS", recycles=1)
    assert [(hint["text"], hint["why"]) for hint in hints(position)] == [
        ("Turn the stock.", "Go on until the Q♥ comes up: it can go onto the K♠."),
        ("Q♥ onto the K♠.", "Then the J♠ can go onto the Q♥, which frees the next reserve card."),
        ("J♠ onto the Q♥.", "It frees the next reserve card."),
    ]


def test_a_game_with_no_move_has_no_hint():
    stuck = layout("canfield face=up", f="AC-KC AD-KD AH-KH AS-9S", r="TS QS JS", t="KS")
    stuck = Position(game("canfield face=up columns=1 build=none"), stuck.piles, stuck.foundations)
    assert hints(stuck) == [worded(jobs.NO_WAY_ON)]


@pytest.mark.parametrize("reserve", ["TS QS 4D", "TS QS 9H 4D"])
@pytest.mark.parametrize("face", ["top", "up"])
def test_in_a_lost_game_a_hint_still_turns_up_a_reserve_card(face, reserve):
    """Nothing more can be founded, as every card that is wanted is out of reach."""
    talon = [card for card in game("canfield").cards if card not in f"AC 5S {reserve}".split()]
    talon.sort(key=lambda card: card[0] not in "A2")
    cards = {"f": "AC", "t": "5S", "r": reserve, "w": " ".join(talon)}
    position = layout(f"canfield face={face} passes=1 moves=none", **cards)
    assert solve(position, 60, most=True).founded == 1
    assert [hint["move"] for hint in hints(position)] == ["4D r t1"]


def end_of(start):
    return [start, *coached(start)][-1]


@pytest.mark.long
@pytest.mark.parametrize(("rules", "least"), [("canfield", 7), (PUBLISHED, 10)])
def test_the_coach_wins_far_more_than_playing_at_sight_does(rules, least):
    assert sum(end_of(dealt(rules, number)).won for number in range(1, 21)) >= least


@pytest.mark.long
def test_the_coach_wins_the_deals_of_american_toad_that_are_won_at_sight():
    starts = [dealt("american-toad", number) for number in range(1, 11)]
    won_at_sight = [start for start in starts if at_sight(start, []).won]
    assert len(won_at_sight) > 5
    assert all(end_of(start).won for start in won_at_sight)


@pytest.mark.long
def test_turning_singly_without_limit_the_hints_take_few_passes():
    start = dealt("american-toad passes=unlimited columns=2", 7448)
    *earlier, end = coached(start)
    assert len(earlier) < 700
    assert end.founded >= at_sight(start, []).founded


@pytest.mark.parametrize("name", SOLO_GAMES)
def test_a_shortened_win_still_wins(name):
    rng, saved = random.Random(3), []
    for _ in range(12):
        *start, _ = ending(game(f"{name} face=up draw=1 passes=unlimited"), rng, 16)
        position = Position(*start, recycles=1)
        if moves := solve(position, 60).moves:
            short = shortened(position, moves)
            assert wins(position, short)
            saved.append(len(moves) - len(short))
    assert saved
    assert sum(saved) >= 0


@pytest.mark.parametrize("count", range(1, 7))
def test_the_turning_point_is_as_narrow_as_the_verdicts_allow(count):
    for winnable, hidden in product(range(count + 1), product([False, True], repeat=count)):
        verdicts = [None if hidden[at] else at < winnable for at in range(count)]
        won = max((at for at, each in enumerate(verdicts) if each), default=None)
        lost = min((at for at, each in enumerate(verdicts) if each is False), default=None)
        assert find_turning(count, verdicts.__getitem__, lambda: True) == (won, lost)


def test_a_review_that_runs_out_of_time_claims_only_what_it_proved():
    assert find_turning(100, lambda at: at < 40, lambda: False) == (None, 99)


@pytest.mark.parametrize(
    ("turning", "text", "resume_at"),
    [
        ((3, None), "Nothing has gone wrong", None),
        ((None, 0), "could never be won", None),
        ((None, None), "could ever be won is undecided", None),
        ((None, 2), "It was lost after move 3, if not before.", None),
        ((0, None), "could be won as it was dealt. What came later is undecided", 0),
        ((1, 3), "after move 1, and was lost after move 4. The moves between are undecided", 1),
        ((2, 3), "Move 4 lost the game: turn the stock.", 3),
    ],
)
def test_a_review_names_a_mistake_only_when_it_is_proved(turning, text, resume_at):
    undoables = [["turn"], ["turn", "turn"], ["turn"]]
    review = jobs.review_of(Turning(*turning), [dealt("canfield")] * 4, undoables)
    assert text in str(review["text"])
    assert review.get("resume_at") == resume_at
    assert ("mistake" in review) == ("lost the game" in text)
