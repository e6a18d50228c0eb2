"""Open the course in JupyterLab, in a folder of the learner's own."""

from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

from spades_teach.commands import LAB, NOTEBOOKS


def main(parser: ArgumentParser, argv: list[str], notebook: str = "01-start-here.ipynb") -> None:
    parser.add_argument("--version", action="version", version=version("spades-teach"))
    parser.add_argument(
        "--folder",
        type=Path,
        default="~/spades-lessons",
        help="where your copies of the notebooks are kept (default: %(default)s)",
    )
    args, for_jupyter = parser.parse_known_args(argv)
    open_lab(args.folder, notebook, for_jupyter)


def open_lab(folder: Path, notebook: str, for_jupyter: list[str]) -> None:
    """Bring the copies in `folder` up to date, and serve them until Ctrl+C."""
    # These take a second to import, which --help should not pay.
    from jupyterlab.labapp import LabApp

    from spades_teach.commands.copies import copy_notebooks

    folder = folder.expanduser().resolve()
    for kept in copy_notebooks(NOTEBOOKS, folder):
        print(f"You have changed {kept.name}, so it stays. Rename it to get the newer one too.")
    print(f"Your notebooks are in {folder}. Keep this window open; Ctrl+C stops.", flush=True)
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            "--ServerApp.allow_root=True",
            "--MappingKernelManager.transport_encryption=auto",
            f"--LabApp.default_url=/doc/workspaces/spades-teach/tree/{notebook}",
            f"--LabApp.app_settings_dir={LAB / 'settings'}",
            f"--LabApp.extra_labextensions_path={LAB / 'extensions'}",
            "--LabApp.extension_manager=readonly",  # the usual one calls PyPI
            *for_jupyter,
        ]
    )
