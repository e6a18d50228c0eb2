"""The one error that the kit raises, and the checks on typed input that raise it."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable, Mapping, Set
from typing import Any

LONGEST_TEXT = 2_000


class SpadesError(ValueError):
    """A refusal: the message says what is wrong, and `rule` names the rule behind it."""

    def __init__(self, message: str, rule: str = "bad-input") -> None:
        super().__init__(message)
        self.rule = rule


class ClashError(SpadesError):
    """Two options that cannot be played together, and `why`, which names neither."""

    options: tuple[str, str]
    why: str


def quoted(value: object) -> str:
    """What somebody typed, cut short enough to stand in a sentence."""
    return reprlib.repr(value)


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 trick", "2 tricks"."""
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"


def listed(items: Iterable[object], last: str = "or") -> str:
    """A list as it is spoken: "1, 0 or -1"."""
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def tidy(typed: object) -> str:
    """Typed text in lower case, without stray spaces or the marks that come with pasting."""
    text = str(typed)
    if len(text) > LONGEST_TEXT:
        raise SpadesError(f"That text is too long: the limit is {LONGEST_TEXT} characters.")
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))
    return " ".join(text.lower().replace("−", "-").split())


def unknown(kind: str, typed: object, choices: Iterable[str]) -> SpadesError:
    """The refusal of a misspelt name, which offers the nearest right one."""
    from difflib import get_close_matches  # Loaded on first use: imports stay quick.

    choices = list(choices)
    nearest = get_close_matches(tidy(typed), choices, n=1, cutoff=0.5)
    advice = f"Did you mean {nearest[0]!r}?" if nearest else f"Choose {listed(choices)}."
    return SpadesError(f"There is no {kind} called {quoted(typed)}. {advice}")


def whole_number(typed: object, what: str, low: int, high: int) -> int:
    """A number, or its text, from `low` to `high`."""
    text = tidy(typed)
    if re.fullmatch(r"[-+]?\d+", text) and low <= int(text) <= high:
        return int(text)
    raise SpadesError(f"{what} must be a whole number from {low} to {high}, not {quoted(typed)}.")


def one_each(typed: object, what: str, owners: Iterable[object]) -> list[Any]:
    """A list that has one entry for each of `owners`."""
    owners = list(owners)
    if isinstance(typed, Iterable) and not isinstance(typed, str | bytes | Mapping | Set):
        entries = [entry for entry, _ in zip(typed, range(len(owners) + 1), strict=False)]
        if len(entries) == len(owners):
            return entries
    raise SpadesError(
        f"Give the {what} as a list of {len(owners)}, for {listed(owners, 'and')}, "
        f"not {quoted(typed)}."
    )
