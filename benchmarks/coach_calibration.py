"""Do a bid hint's chances come true? Everybody bids as hinted, and `hard` plays the cards.

python -m benchmarks.coach_calibration ROUNDS [PLOT.svg]
"""

import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from spades_teach import Bot, Game, advise

COLOURS = {"expert": "#2f86d6", "hard": "#dd6b14"}


def forecasts(seed, level):
    """Each chance that the four hints of one round gave: its kind, itself, and what happened."""
    game, hints, bot = Game(seed=seed, dealer=seed % 4), {}, Bot("hard")
    while game.bidding:
        hints[game.to_move] = option = advise(game.view(game.to_move), level).options[0]
        game = game.play(option.action)
    while game.to_move is not None:
        game = game.play(bot(game.view(game.to_move)))
    for seat, option in hints.items():
        won = game.tricks_won[seat]
        if option.action.nil:
            yield "nil", option.nil, won == 0
            continue
        yield "contract", option.contract, game.need(seat % 2) <= 0
        for least in range(1, 14):
            if 0.05 <= (chance := sum(option.tricks[least:])) < 0.95:
                yield "tricks", chance, won >= least


def by_tenths(found):
    """For each tenth: how many forecasts, their mean, and how often they came true."""
    bins = defaultdict(list)
    for chance, happened in found:
        bins[round(10 * chance)].append((chance, happened))
    return [(len(each), *map(fmean, zip(*each, strict=True))) for _, each in sorted(bins.items())]


def plot(curves):
    parts = ['<path d="M50 310L350 10" stroke="#888" stroke-dasharray="4 4"/>']
    for step in range(0, 101, 20):
        x, y = 50 + 3 * step, 310 - 3 * step
        parts.append(
            f'<path d="M{x} 10V310M50 {y}H350" stroke="#0002"/><text x="{x}" y="326">{step}%</text>'
            f'<text x="32" y="{y + 4}">{step}%</text>'
        )
    for row, (level, points) in enumerate(curves.items()):
        spots = [(round(50 + 300 * said), round(310 - 300 * true)) for _, said, true in points]
        parts += [f'<circle cx="{x}" cy="{y}" r="4" fill="{COLOURS[level]}"/>' for x, y in spots]
        parts.append(
            f'<circle cx="70" cy="{28 + 18 * row}" r="4" fill="{COLOURS[level]}"/>'
            f'<text x="80" y="{32 + 18 * row}" text-anchor="start">{level} coach</text>'
        )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-14 0 384 350" font-size="12" '
        'font-family="sans-serif" text-anchor="middle" style="background:#fff">'
        f'{"".join(parts)}<text x="200" y="344">Chance given of at least so many tricks</text>'
        '<text transform="translate(4 160) rotate(-90)">How often it happened</text></svg>\n'
    )


def main(rounds, path=None):
    curves = {}
    for level in COLOURS:
        found = defaultdict(list)
        for seed in range(5000, 5000 + int(rounds)):
            for kind, chance, happened in forecasts(seed, level):
                found[kind].append((chance, happened))
        for kind, each in found.items():
            print(level, kind, len(each), *(f"{fmean(x):.1%}" for x in zip(*each, strict=True)))
            for count, said, true in by_tenths(each):
                print(f"  said {said:.0%}, happened {true:.0%} of {count}", flush=True)
        curves[level] = [tenth for tenth in by_tenths(found["tricks"]) if tenth[0] >= 30]
    if path:
        Path(path).write_text(plot(curves))


if __name__ == "__main__":
    main(*sys.argv[1:])
