"""Links to the lessons. A notebook follows them only from an output, so they go under a screen."""

from html import escape

import ipywidgets as widgets

from spades_teach.learn.course import Lesson


def lesson_link(lesson: Lesson) -> str:
    return f'<a href="{lesson.file}">Lesson {lesson.number}: {escape(lesson.title)}</a>'


def with_links(html: str) -> widgets.Output:
    output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}
    return widgets.Output(outputs=[output]).add_class("sp-tips")
