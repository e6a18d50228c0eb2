"""Install spades-teach into .venv and start it. `python run.py test` runs the tests instead."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("spades-teach needs Python 3.11 or later. You can get it from python.org.")

root = Path(__file__).resolve().parent
scripts = root / ".venv" / ("Scripts" if os.name == "nt" else "bin")
python = str(scripts / "python")
args = sys.argv[1:]
job = args[0] if args else ""
# The first of these that installs is used: the oracle has no wheel for some platforms.
extras = {"test": ["[test,oracle]", "[test]"], "book": ["[book]"], "site": ["[book]"]}.get(
    job, [""]
)

stamp = root / ".venv" / f"installed{extras[0]}"
wanted = os.fsencode(root) + (root / "pyproject.toml").read_bytes()
made = shutil.which(python)  # It is gone if the Python that made it has been removed.
if not (made and stamp.exists()) or stamp.read_bytes() != wanted:
    print("Setting up spades-teach. This takes a minute or two, the first time only.", flush=True)
    install = [python, "-m", "pip", "install", "--quiet", "--only-binary=open-spiel", "--editable"]
    # Making it again with another Python would leave it half of each.
    make = [sys.executable, "-m", "venv", "--clear", str(root / ".venv")]
    prepare = [python, "-m", "ensurepip"] if made else make
    if subprocess.call(prepare, stdout=subprocess.DEVNULL) or all(
        subprocess.call([*install, "." + extra], cwd=root) for extra in extras
    ):
        sys.exit("The set-up failed, for the reason above. Run the same command to try again.")
    # pip names this folder in UTF-8, which Python 3.11 misreads if the system's encoding differs.
    for link in root.glob(".venv/**/site-packages/*spades_teach.pth"):
        link.write_text(os.path.relpath(root, link.parent), "ascii")
    stamp.write_bytes(wanted)

if job == "test":
    os.chdir(root)
    command = [python, "-m", "pytest", *args[1:]]
else:
    command = [python, "-P", "-m", "spades_teach", *args]
if os.name == "nt":  # Windows has no true exec
    sys.exit(subprocess.call(command))
os.execv(python, command)
