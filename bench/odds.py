"""The tables and the chart of docs/reference/odds.md.

Run from the project's root: python -m bench.odds [--jobs N] [--times N]
"""

import argparse
from functools import partial
from pathlib import Path

from demon_server.cli.odds import FIRST_DEAL
from demon_server.rules.catalogue import CATALOGUE
from demon_server.rules.options import configure, read_rule_words
from demon_server.solver import DEFAULT_MEMORY_MB
from demon_server.solver.batch import every_core, in_order
from demon_server.solver.odds import Odds, deal_outcome

CHART = Path(__file__).parent.parent / "docs" / "images" / "odds.svg"

#: A game with its rules, how many deals, and the CPU seconds for a search.
RUNS = [
    ("canfield", 1000, 1),
    ("chameleon", 1000, 1),
    ("rainbow", 1000, 1),
    ("selective", 1000, 1),
    ("storehouse", 4000, 1),
    ("superior", 1000, 1),
    ("eagle-wing", 1500, 1),
    ("variegated", 1000, 1),
    ("duchess", 1000, 1),
    ("american-toad", 1000, 1),
    ("beehive", 1000, 1),
    ("canfield moves=runs gaps=any wrap=base", 4000, 10),
    ("storehouse passes=3", 4000, 1),
    ("storehouse passes=unlimited", 4000, 1),
    ("canfield passes=1", 4000, 1),
    ("canfield passes=2", 1000, 1),
    ("canfield passes=3", 1000, 1),
]

SHARES = {"won": "#1f7a55", "undecided": "#e2b04a", "lost": "#c9cdd2"}
LEFT, BAR, ROW, TOP = 140, 460, 28, 72


def measure(rules: str, deals: int, seconds: float, jobs: int) -> Odds:
    name, *words = rules.split()
    odds = Odds(configure(name, read_rule_words(words)))
    work = partial(deal_outcome, odds.game, seconds, DEFAULT_MEMORY_MB)
    for outcome in in_order(work, range(FIRST_DEAL, FIRST_DEAL + deals), jobs):
        odds.add(outcome)
    return odds


def table_row(rules: str, seconds: float, odds: Odds) -> str:
    (low, high), (fewest, most) = odds.interval, odds.founded_interval
    return (
        f"| `{rules}` | {odds.deals:,} | {seconds:g} | {odds.winnable:.1%} "
        f"| {odds.undecided / odds.deals:.1%} | {low:.1%} to {high:.1%} "
        f"| {odds.mean_founded:.1f} | {fewest:.1f} to {most:.1f} | {odds.casino_edge:+.0%} |"
    )


def chart(games: dict[str, tuple[int, int, int]]) -> str:
    """A bar for each title's counts of deals won, undecided and lost."""
    width, height = LEFT + BAR + 130, TOP + ROW * len(games) + 12
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        'font-family="system-ui, sans-serif" font-size="13" fill="#1d2329">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#fff"/>',
        '<text x="16" y="28" font-size="16" font-weight="600">'
        "Deals that can be won with every card known</text>",
    ]
    for index, (share, colour) in enumerate(SHARES.items()):
        x = LEFT + 110 * index
        parts.append(f'<rect x="{x}" y="45" width="12" height="12" fill="{colour}"/>')
        parts.append(f'<text x="{x + 18}" y="56">{share}</text>')
    ranked = sorted(games.items(), key=lambda game: -game[1][0] / sum(game[1]))
    for index, (title, counts) in enumerate(ranked):
        x, y = LEFT, TOP + ROW * index
        shares = [count / sum(counts) for count in counts]
        parts.append(f'<text x="{x - 10}" y="{y + 15}" text-anchor="end">{title}</text>')
        for share, colour in zip(shares, SHARES.values(), strict=True):
            parts.append(
                f'<rect x="{x:.1f}" y="{y}" width="{BAR * share:.1f}" height="20" fill="{colour}"/>'
            )
            x += BAR * share
        ends = dict.fromkeys(f"{end:.0%}" for end in (shares[0], shares[0] + shares[1]))
        parts.append(f'<text x="{LEFT + BAR + 10}" y="{y + 15}">{" to ".join(ends)}</text>')
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=every_core())
    parser.add_argument("--times", type=int, default=1, help="multiplies the numbers of deals")
    options = parser.parse_args()
    print("| game | deals | s | won | undecided | interval | most founded | interval | edge |")
    print("|---|---|---|---|---|---|---|---|---|")
    games = {}
    for rules, deals, seconds in RUNS:
        odds = measure(rules, deals * options.times, seconds, options.jobs)
        print(table_row(rules, seconds, odds), flush=True)
        if rules in CATALOGUE:
            games[str(CATALOGUE[rules].title)] = odds.won, odds.undecided, odds.lost
    CHART.write_text(chart(games))


if __name__ == "__main__":
    main()
