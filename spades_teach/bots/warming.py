"""Compiling the search in another process, so that no table ever waits for it."""

import subprocess
import sys
from functools import cache

from spades_teach.sim.compiled import CAN_COMPILE

_COMPILE = "from spades_teach.bots.search import compile_now; compile_now()"


@cache
def _compiler() -> subprocess.Popen[bytes]:
    quiet = subprocess.DEVNULL  # If it fails, the same error comes up when a move is asked for.
    command = [sys.executable, "-P", "-c", _COMPILE]
    return subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)


def is_warm() -> bool:
    """Whether the compiled search is waiting on disk. The first call sets that going."""
    return CAN_COMPILE and _compiler().poll() is not None
