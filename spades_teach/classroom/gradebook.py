"""The class's marks, as a file for a spreadsheet."""

import csv
import io

from .results import accuracy
from .room import Room


def gradebook(room: Room) -> bytes:
    """A row for each student. Every mark is a plain number, since "3/5" would open as a date."""
    rows = []
    for student in sorted(room.students.values(), key=lambda each: each.name.casefold()):
        skills = accuracy([student], room.activities)
        row: dict[tuple[int, str], object] = {
            (0, "Name"): _as_text(student.name),
            (0, "Right at first try"): sum(each.right for each in skills),
            (0, "Answered"): sum(each.asked for each in skills),
        }
        for each in room.activities:
            for heading, mark in each.grades(student).items():
                row[each.number, f"{each.number}. {each.title}: {heading}"] = mark
        row |= {(len(room.activities) + 1, f"{each.title} (%)"): each.percent for each in skills}
        rows.append(row)
    used = dict.fromkeys([(0, "Name"), *(column for row in rows for column in row)])
    columns = sorted(used, key=lambda column: column[0])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(heading for _, heading in columns)
    writer.writerows([row.get(column, "") for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _as_text(name: str) -> str:
    """Keep a name from being read as a formula, a number or a date."""
    plain = name[0].isalpha() and name.upper() not in ("TRUE", "FALSE")
    # Where Excel splits at semicolons, what follows one would begin a cell of its own.
    return (name if plain and not any(map(str.isdigit, name)) else f"'{name}").replace(";", ",")
