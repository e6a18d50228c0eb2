"""The `spades-teach` command.

Each sub-command is a module of `spades_teach.commands` with a `main(parser, argv)` that adds its
options to the parser, parses `argv` and does the job. Only the chosen module is imported.
"""

import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from difflib import get_close_matches
from importlib import import_module
from io import TextIOWrapper

from spades_teach import SpadesError

# name: (module, what it does)
COMMANDS = {
    "play": ("play", "open the game itself, without the lessons"),
    "book": ("book", "build the course and the manual as web pages"),
    "site": ("site", "build the book, with the game and the lessons running in any browser"),
    "execute": ("execute", "run lessons that you have written and store their outputs"),
    "score": ("score", "keep the score of a game played with real cards"),
    "class": ("live_class", "teach a live class: students join from any browser"),
    "print": ("handouts", "make rules cards, score sheets, deals and worksheets for paper"),
    "assign": ("assign", "make a link that sets homework on the static site"),
    "mark": ("mark", "check a folder of hand-ins, and see the results"),
    "match": ("match", "play two bots against each other"),
}


def main(argv: list[str] | None = None) -> None:
    """Run the sub-command that `argv` names, or open the lessons if it names none."""
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, TextIOWrapper):  # Not every encoding has suits, or every name.
        sys.stdout.reconfigure(errors="backslashreplace")
    listing = "".join(f"\n  {name:10}{about}" for name, (_, about) in COMMANDS.items())
    module = "launch"
    parser = ArgumentParser(
        "spades-teach",
        description="Learn, play and teach Spades. With no command, open the course in JupyterLab."
        "\nOptions not listed here, such as --no-browser and --port, go to JupyterLab.",
        epilog=f"commands (each has its own --help):{listing}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    if argv and not argv[0].startswith("-"):
        name, *argv = argv
        if name not in COMMANDS:
            near = get_close_matches(name.lower(), COMMANDS, n=1)
            advice = f"Did you mean {near[0]}?" if near else f"The commands are:{listing}"
            parser.error(f"There is no command {name!r}. {advice}")
        module, about = COMMANDS[name]
        parser = ArgumentParser(
            f"spades-teach {name}", description=f"{about[0].upper()}{about[1:]}."
        )
    try:
        import_module(f"spades_teach.commands.{module}").main(parser, argv)
    except (SpadesError, OSError) as error:
        sys.exit(f"spades-teach: {error}")
