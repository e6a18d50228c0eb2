"""Open the course in JupyterLab, in a folder of the learner's own."""

import os
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

from spades_teach import SpadesError
from spades_teach.commands import LAB, NOTEBOOKS
from spades_teach.records.files import data_folder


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
    folder = folder.expanduser().resolve()
    if not os.access(Path.home(), os.W_OK):
        _keep_all_in(folder)

    # These take a second to import, which --help should not pay.
    from jupyterlab.labapp import LabApp

    from spades_teach.commands.copies import copy_notebooks

    try:
        edited = copy_notebooks(NOTEBOOKS, folder)
    except OSError as error:
        raise SpadesError(
            f"Your notebooks cannot be kept in {folder}: {error.strerror}. "
            "Choose another place with --folder PATH."
        ) from None
    for kept in edited:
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


def _keep_all_in(folder: Path) -> None:
    """For a read-only home, as on some school computers, where Jupyter would not even start."""
    for name in ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"):
        os.environ.setdefault(name, str(folder / ".jupyter" / name.lower()))
    if not data_folder().exists():  # Records that are already there must stay in sight.
        os.environ.setdefault("SPADES_TEACH_DATA", str(folder / "records"))
