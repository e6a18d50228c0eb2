"""The options by which a teacher's commands choose rules and a deal."""

from argparse import ArgumentParser, Namespace

from spades_teach.classroom.setting import find_rules, prepared_deal
from spades_teach.engine import PRESETS, Game, Rules, SpadesError
from spades_teach.engine.errors import quoted, tidy

DEAL_HELP = 'a sentence such as "South has a good nil hand", or a share code'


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
    return find_rules(asked.rules or "standard").change(**options)


def chosen_deal(asked: Namespace, seed: int | None = None) -> Game:
    rules = chosen_rules(asked)
    game = prepared_deal(asked.deal or "", rules, seed)
    if (asked.rules or asked.set) and game.rules != rules:
        raise SpadesError("That share code carries other rules. Leave out --rules and --set.")
    return game
