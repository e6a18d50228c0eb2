"""Play two bots against each other, and say who is stronger."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from spades_teach.bots import LEVELS, Bot
from spades_teach.bots.matches import Player, match
from spades_teach.bots.outside import Program
from spades_teach.commands.rule_options import add_rules, chosen_rules
from spades_teach.engine.errors import listed, whole_number


def main(parser: ArgumentParser, argv: list[str]) -> None:
    parser.add_argument(
        "bots",
        nargs=2,
        metavar="BOT",
        help=f"{listed(LEVELS)}; or a command in quotes, such as 'python my_bot.py'",
    )
    parser.add_argument("--games", default=400, help="how many to play (default: 400)")
    add_rules(parser)
    parser.add_argument("--seed", default=1, help="which deals to play (default: 1)")
    parser.add_argument("--jobs", default=1, help="games to play at once (default: 1)")
    parser.add_argument(
        "--timeout", type=float, default=10, help="seconds for a program's move (default: 10)"
    )
    parser.add_argument("--resume", type=Path, metavar="FILE", help="keep the results so far here")
    given = parser.parse_args(argv)

    rules = chosen_rules(given)
    first, second = (_bot(text, given.timeout) for text in given.bots)
    jobs = whole_number(given.jobs, "--jobs", 1, 61)  # Windows allows no more.
    with ProcessPoolExecutor(jobs) if jobs > 1 else nullcontext() as pool:
        games, seed, file = given.games, given.seed, given.resume
        try:
            print(match(first, second, games, rules, seed, executor=pool, resume=file))
        except KeyboardInterrupt:
            advice = "Run it again to carry on." if file else "--resume FILE would keep the games."
            sys.exit(f"Stopped. {advice}")


def _bot(text: str, timeout: float) -> Player:
    """One plain word is a level. Anything else is a command."""
    return Bot(text) if text.strip().isalpha() else Program(text, timeout)
