"""Rows as a CSV file that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Iterable


def spreadsheet(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Text stays text. The file is marked as UTF-8, or Excel would garble accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(headings)
    for row in rows:
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """Keep words from being read as a formula, a number or a date."""
    risky = not cell[:1].isalpha() or cell.upper() in ("TRUE", "FALSE")
    mark = "'" if cell and (risky or any(map(str.isdigit, cell))) else ""
    # Where Excel splits at semicolons, what follows one would begin a cell of its own.
    return mark + cell.replace(";", ",")
