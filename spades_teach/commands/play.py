"""Open the whole game in JupyterLab."""

from argparse import ArgumentParser

from spades_teach.commands import launch


def main(parser: ArgumentParser, argv: list[str]) -> None:
    launch.main(parser, argv, "play.ipynb")
