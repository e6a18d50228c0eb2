"""A bot that is another program, in any language. It reads and writes lines of JSON."""

import json
import shlex
import subprocess
import weakref
from collections.abc import Iterable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from shutil import which
from threading import Thread
from typing import Any

from spades_teach.engine import Action, Card, SpadesError, View, read_action
from spades_teach.engine.errors import quoted

PROTOCOL = 1
LONGEST_REPLY = 10_000
LONGEST_WAIT = 3_600


class Program:
    """A command to run as a bot, allowed `timeout` seconds for each move.

    It starts at its first move, and starts afresh after a failure.
    """

    def __init__(self, command: str | Sequence[str], timeout: float = 10) -> None:
        try:
            self.command = (
                shlex.split(command) if isinstance(command, str) else [*map(str, command)]
            )
        except (ValueError, TypeError) as error:
            raise SpadesError(f"{quoted(command)} is not a command: {error}.") from error
        if not self.command or not which(self.command[0]):
            raise SpadesError(
                f"There is no program to run for {quoted(command)}. "
                "Give a whole command, such as 'python my_bot.py'."
            )
        if not isinstance(timeout, int | float) or not 0 < timeout <= LONGEST_WAIT:
            raise SpadesError(f"The timeout must be over 0 and at most {LONGEST_WAIT} seconds.")
        self.timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None

    def __call__(self, view: View) -> Action:
        try:
            return _action_in(self._ask(json.dumps(request_for(view))))
        except BaseException:
            self.close()  # A late answer must not be taken for the next one.
            raise

    def _ask(self, line: str) -> bytes:
        if self._process is None:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(self.command, bufsize=0, stdin=pipe, stdout=pipe)
            self._stop = weakref.finalize(self, _stop, self._process)
        replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=_exchange, args=(self._process, line, replies), daemon=True).start()
        try:
            return replies.get(timeout=self.timeout)
        except Empty:
            raise SpadesError(
                f"It gave no answer in {self.timeout:g} s. Does it flush its output?",
                "bot",
            ) from None

    def close(self) -> None:
        """Stop the program. This also happens when the bot is no longer in use."""
        if self._process is not None:
            self._stop()
            self._process = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Program, (self.command, self.timeout)  # Each worker starts a copy of its own.

    def __repr__(self) -> str:
        return f"Program({shlex.join(self.command)!r})"


def request_for(view: View) -> dict[str, Any]:
    """All that a seat knows, as the book's page on bots sets it out."""
    plays = (play for trick in (*view.tricks, view.trick) for play in trick.plays)
    return {
        "version": PROTOCOL,
        "seat": view.seat,
        "hand": _texts(view.hand),
        "legal": _texts(view.legal_actions()),
        "stage": view.stage,
        "bidding": view.bidding,
        "bids": [bid and str(bid) for bid in view.bids],
        "plays": [[seat, _text(card)] for seat, card in plays],
        "tricks_won": view.tricks_won,
        "dealer": view.dealer,
        "cards": view.auction.cards,
        "round": view.round_number,
        "totals": view.totals,
        "bags": view.bags,
        "sets": view.sets,
        "above_ace": _texts(card for card in view.rules.deck if card.joker or card.promoted),
        "drawn": view.drawn and _text(view.drawn),
        "discarded": _texts(view.discarded),
        "passed": _texts(view.passed),
        "received": _texts(view.received),
        "rules": view.rules.options,
    }


def _texts(actions: Iterable[Action]) -> list[str]:
    return [_text(action) for action in actions]


def _text(action: Action) -> str:
    if not isinstance(action, Card):
        return str(action)
    if action.joker:
        return f"{action.name[0].upper()}J"
    return action.index.replace("10", "T") + action.face.suit.name[0]


def _action_in(reply: bytes) -> Action:
    if not reply:
        raise SpadesError("It stopped without answering.", "bot")
    try:
        action = json.loads(reply)["action"]
    except (ValueError, TypeError, KeyError, RecursionError):
        said = quoted(reply.decode(errors="replace").strip())
        raise SpadesError(f'It said {said}, not a line like {{"action": "QS"}}.', "bot") from None
    return read_action(action)


def _exchange(process: subprocess.Popen[bytes], line: str, replies: SimpleQueue[bytes]) -> None:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(f"{line}\n".encode())
        replies.put(process.stdout.readline(LONGEST_REPLY))
    except (OSError, ValueError):
        replies.put(b"")


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End its input, which asks it to stop, and insist if it does not."""
    assert process.stdin and process.stdout
    process.stdin.close()
    with suppress(subprocess.TimeoutExpired):
        process.wait(timeout=0.5)
    process.kill()
    process.wait()
    process.stdout.close()
