import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from spades_teach import SpadesError
from spades_teach.commands.execute import execute


def test_a_lesson_is_stored_the_same_every_time_and_without_live_widgets(tmp_path):
    path = tmp_path / "lesson.ipynb"
    stored = set()
    for _ in range(2):
        cells = [
            new_code_cell("from ipywidgets import Button; Button()"),
            new_code_cell("print(6 * 7)", metadata={"tags": ["hide-cell"]}),
        ]
        nbformat.write(new_notebook(cells=cells), path)
        execute(path)
        stored.add(path.read_text())
    assert len(stored) == 1
    assert "widget" not in stored.pop().replace("ipywidgets", "")
    solution = nbformat.read(path, as_version=4).cells[1]
    assert solution.outputs[0].text == "42\n"
    assert solution.metadata.jupyter == {"source_hidden": True, "outputs_hidden": True}


def test_a_failing_lesson_is_left_as_it_was(tmp_path):
    path = tmp_path / "lesson.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")]), path)
    before = path.read_bytes()
    with pytest.raises(SpadesError, match="division by zero"):
        execute(path)
    assert path.read_bytes() == before
