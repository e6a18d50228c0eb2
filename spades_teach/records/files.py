"""Where records live, and the one way to read and write them: versioned JSON, all or nothing."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Generic, TypeVar
from uuid import uuid4

from platformdirs import user_data_path

from spades_teach.engine.errors import SpadesError, quoted

T = TypeVar("T")

LARGEST_FILE = 4_000_000
DEEPEST_NESTING = 20
_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "a set of named values",
}
_latest = datetime.now(UTC)


def data_folder() -> Path:
    """The folder of this user's records. It is made when the first one is written."""
    chosen = os.environ.get("SPADES_TEACH_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("spades-teach", appauthor=False)


def now() -> str:
    """The time, as text that sorts in order. It never repeats, though a coarse clock may."""
    global _latest
    _latest = max(datetime.now(UTC), _latest + timedelta(microseconds=1))
    return _latest.isoformat(timespec="microseconds")


def field(data: object, name: str, kind: type[T]) -> T:
    """One value of stored data, which must be there and be of this kind."""
    if not isinstance(data, dict) or name not in data:
        raise SpadesError(f'"{name}" is missing.')
    value = data[name]
    if type(value) is not kind:
        raise SpadesError(f'"{name}" must be {_KINDS[kind]}, not {quoted(value)}.')
    return value


def list_of(data: object, name: str, kind: type[T]) -> list[T]:
    """A stored list whose entries are all of one kind."""
    entries = field(data, name, list)
    for entry in entries:
        if type(entry) is not kind:
            raise SpadesError(f'Each of "{name}" must be {_KINDS[kind]}, not {quoted(entry)}.')
    return entries


def moment(data: object, name: str) -> datetime:
    """A stored `now()`, in local time."""
    text = field(data, name, str)
    try:
        return datetime.fromisoformat(text).astimezone()
    except (ValueError, OverflowError, OSError):
        raise SpadesError(f'"{name}" must be a date and time.') from None


@dataclass(frozen=True)
class Format(Generic[T]):
    """One kind of file. `build` makes a value of its data, or raises `SpadesError`."""

    name: str
    version: int
    build: Callable[[dict[str, Any]], T]

    def stamped(self, data: dict[str, Any]) -> dict[str, Any]:
        return {"format": f"spades-teach {self.name}", "version": self.version} | data

    def accept(self, data: object) -> T:
        """The value that stamped data holds."""
        _check_nesting(data)
        name = self.stamped({})["format"]
        if not isinstance(data, dict) or data.get("format") != name:
            raise SpadesError(f'It is not a {name} file, which says so under "format".')
        if (version := field(data, "version", int)) > self.version:
            raise SpadesError(
                f"It is in version {quoted(version)} of the format, and this spades-teach reads "
                f"up to version {self.version}. Update spades-teach to open it.",
                "newer-version",
            )
        return self.build(data)

    def encode(self, data: dict[str, Any]) -> bytes:
        lines = (f' "{name}": {_laid_out(value)}' for name, value in self.stamped(data).items())
        content = ("{\n" + ",\n".join(lines) + "\n}\n").encode()
        _check_size(content)
        return content

    def decode(self, content: bytes, source: object) -> T:
        """The value in a file's bytes. A refusal names their `source`."""
        try:
            _check_size(content)
            return self.accept(_parse(content))
        except SpadesError as error:
            raise SpadesError(f"{source} cannot be opened. {error}", error.rule) from None

    def read(self, path: Path) -> T:
        """The value in a file. If there is no such file, the refusal's rule is "missing"."""
        try:
            with path.open("rb") as file:
                content = file.read(LARGEST_FILE + 1)
        except (OSError, ValueError) as error:
            raise failure(path, "cannot be opened", error) from None
        return self.decode(content, path)

    def read_or(self, path: Path, default: T) -> T:
        """The value in a file, or `default` if it has never been written."""
        try:
            return self.read(path)
        except SpadesError as error:
            if error.rule != "missing":
                raise
            return default

    def write(self, path: Path, data: dict[str, Any], *, make_folder: bool = True) -> None:
        """Write the whole file, or leave what was there."""
        content, draft = self.encode(data), path.parent / f"{uuid4().hex}.part"
        try:
            if make_folder:
                path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except (OSError, ValueError) as error:
            with suppress(OSError, ValueError):
                draft.unlink()
            raise failure(path, "cannot be written", error) from None


def failure(path: Path, what: str, error: Exception) -> SpadesError:
    """The disk's complaint as a refusal."""
    cause = getattr(error, "strerror", None) or error
    missing = isinstance(error, FileNotFoundError | NotADirectoryError)
    return SpadesError(f"{path} {what}: {cause}.", "missing" if missing else "disk")


def _laid_out(value: object) -> str:
    """JSON with a line for each round or entry, which reads better than a line for each card."""
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n  " + ",\n  ".join(map(json.dumps, value)) + "\n ]"
    return json.dumps(value)


def _parse(content: bytes) -> object:
    try:
        return json.loads(content)  # It finds the encoding, and skips a byte-order mark.
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        where = f"at line {error.lineno}, column {error.colno}"
        raise SpadesError(f"It is damaged {where}, or is not a JSON file.") from None
    except ValueError:
        raise SpadesError("It is not JSON text. If you edited it, save it as UTF-8.") from None


def _check_size(content: bytes) -> None:
    if len(content) > LARGEST_FILE:
        raise SpadesError(f"It is over the limit of {LARGEST_FILE // 1_000_000} MB for one file.")


def _check_nesting(data: object) -> None:
    level = [data]
    for _ in range(DEEPEST_NESTING + 1):
        nests = [each for each in level if isinstance(each, dict | list)]
        if not nests:
            return
        level = [
            value for each in nests for value in (each.values() if isinstance(each, dict) else each)
        ]
    raise _too_deep()


def _too_deep() -> SpadesError:
    return SpadesError(f"It is nested more than {DEEPEST_NESTING} deep, which no real file is.")
