"""A notebook widget for the class pages, whose clicks come with the fields of their forms."""

import re
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from spades_teach.ui.surface import Surface

from .assets import SCRIPTS, STYLES
from .setting import Fields


class FormSurface(Surface):
    # A widget is one module with no server behind it, so what it imports goes inside it.
    _esm = re.sub(
        r"\./(\w+\.js)",
        lambda found: f"data:text/javascript;charset=utf-8,{quote(SCRIPTS[found[1]])}",
        SCRIPTS["widget.js"],
    )
    _css = STYLES

    def __init__(self, on_form: Callable[[str, Fields], None]) -> None:
        super().__init__(on_do=lambda word: on_form(word, self._fields))
        self._fields: Fields = {}

    def _heard(self, _: object, message: dict[str, Any], buffers: object) -> None:
        self._fields = message.get("fields", {})
        super()._heard(_, message, buffers)
