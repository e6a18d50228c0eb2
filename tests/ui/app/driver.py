"""Uses a form with no browser, by the words on its buttons."""

import re
from html import unescape


def text(form):
    return " ".join(unescape(re.sub("<[^>]*>", " ", form.markup)).split())


def send(form, word, value="", content=None, **fields):
    names = dict.fromkeys(re.findall(r' name="([^"]*)"', form.markup), "")
    fields = names | {name.replace("_", "-"): typed for name, typed in fields.items()}
    message = {"do": word, "value": value, "fields": fields, "id": "test"}
    form._heard(form, message, [content] if content else [])


def press(form, *labels, **fields):
    for label in labels:
        buttons = re.findall(r'<button[^>]*data-do="([^"]*)"[^>]*>(.*?)</button>', form.markup)
        words = [
            word
            for word, shown in buttons
            if unescape(re.sub("<small>.*|<span.*</span>|<[^>]*>", "", shown)).strip() == label
        ]
        assert words, f"No {label} button in: {text(form)}"
        send(form, unescape(words[0]), **fields)
