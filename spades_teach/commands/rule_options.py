"""The options by which any command chooses its rules."""

from argparse import ArgumentParser, Namespace

from spades_teach.engine import PRESETS, Rules, SpadesError
from spades_teach.engine.errors import quoted, tidy
from spades_teach.records.house_rules import HouseRules


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", help=f"{', '.join(PRESETS)} or the name of your house rules")
    parser.add_argument(
        "--set", nargs="+", action="extend", metavar="OPTION=VALUE", help="such as win_at=250"
    )


def chosen_rules(asked: Namespace) -> Rules:
    options = {}
    for setting in asked.set or []:
        option, equals, value = setting.partition("=")
        if not equals:
            raise SpadesError(f"Write an option as in win_at=250, not {quoted(setting)}.")
        options[tidy(option).replace("-", "_")] = value
    return HouseRules().find(asked.rules or "standard").change(**options)
