"""The two ways in: `python run.py` in a checkout, and a wheel anywhere else."""

import os
import shutil
import subprocess
import sys

from spades_teach.commands import NOTEBOOKS
from spades_teach.commands.book import ROOT
from tests.browser.lab import Server

TINY_PROJECT = """
build-system = { requires = ["hatchling"], build-backend = "hatchling.build" }
project = { name = "spades-teach", version = "0" }
"""


def test_run_py_retries_a_failed_install_and_does_not_repeat_a_good_one(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")  # Like Windows, this does not read text as UTF-8.
    (tmp_path := tmp_path / os.fsdecode("Zoë's café".encode())).mkdir()

    def run():
        command = [sys.executable, tmp_path / "run.py", "two words"]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, "Setting up" in done.stdout, "['two words']" in done.stdout

    shutil.copy(ROOT / "run.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text(TINY_PROJECT)
    assert run() == (1, True, False)  # there is no package to install yet
    (tmp_path / "spades_teach").mkdir()
    (tmp_path / "spades_teach" / "__init__.py").touch()
    (tmp_path / "spades_teach" / "__main__.py").write_text("import sys; print(sys.argv[1:])")
    assert run() == (0, True, True)
    assert run() == (0, False, True)
    (tmp_path / "pyproject.toml").write_text("not a project")
    assert run() == (1, True, False)


def test_a_wheel_brings_the_lessons_and_the_start_button(tmp_path, monkeypatch):
    installed = tmp_path / "installed"
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    subprocess.run([*install, installed, ROOT], check=True)
    assert (installed / "share/jupyter/labextensions/spades-teach/static/start.js").exists()

    monkeypatch.setenv("PYTHONPATH", str(installed))
    with Server(tmp_path / "home") as server:
        served = {file["name"] for file in server.api("contents")["content"]}
    assert "01-start-here.ipynb" in served
    assert served == {path.name for path in NOTEBOOKS.glob("*.ipynb")}

    book = [sys.executable, "-m", "spades_teach", "book"]
    refusal = subprocess.run(book, cwd=tmp_path, capture_output=True, text=True).stderr
    assert "Clone the project" in refusal
