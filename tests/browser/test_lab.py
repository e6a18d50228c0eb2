"""What a learner meets in JupyterLab, whatever the lesson."""

from urllib.error import HTTPError
from urllib.request import urlopen

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import press_start
from tests.browser.network import strays

PICTURED = """
from ipywidgets import Button

class Pictured(Button):
    def _repr_mimebundle_(self, **options):
        return super()._repr_mimebundle_(**options) | {"text/html": "<p>A still</p>"}

Pictured(description="Alive")
"""


def test_the_server_asks_for_its_token(lab_server):
    with pytest.raises(HTTPError, match="403"):
        urlopen(f"{lab_server.url}api/contents")


def test_the_first_screen_is_calm_and_asks_nothing_of_the_internet(lab):
    outside, requests = strays(lab.page, lab.server.url), []
    lab.page.on("request", lambda request: requests.append(request.url))
    page = lab.run("1")
    expect(page.locator(".jp-FileBrowser")).to_be_hidden()
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
    assert outside == []
    # The server would pass these on to other hosts.
    assert [url for url in requests if "/api/news" in url or "/api/update" in url] == []


def test_start_runs_everything_and_stays_at_the_top(lab):
    page = lab.open(lab.write(PICTURED, *["print('line\\n' * 30)"] * 5, "print(6 * 7)"))
    expect(page.get_by_role("button", name="▶ Start")).to_be_visible()
    expect(page.locator(".jp-OutputArea-output")).to_have_count(0)  # nothing runs unasked
    press_start(page)
    expect(page.get_by_role("button", name="Alive")).to_be_in_viewport()
    expect(page.locator(".jp-OutputArea-output").last).to_have_text("42")
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_other_notebooks_get_no_start_button(lab):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1")])
    nbformat.write(notebook, lab.server.folder / "mine.ipynb")
    page = lab.open("mine.ipynb")
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_be_attached()
    expect(page.locator(".spades-start")).to_have_count(0)


def test_a_saved_widget_is_live_while_its_kernel_is_and_then_a_still(lab):
    name = lab.write(PICTURED)
    page = lab.start(name)
    with page.expect_response(lambda reply: reply.request.method == "PUT" and name in reply.url):
        page.keyboard.press("Control+s")

    lab.open(name)
    expect(page.get_by_role("button", name="Alive")).to_be_visible()
    expect(page.locator(".spades-start")).to_be_hidden()

    page.goto("about:blank")
    lab.server.stop_kernels()
    lab.open(name)
    expect(page.locator(".jp-OutputArea-output")).to_have_text("A still")
    press_start(page)
    expect(page.get_by_role("button", name="Alive")).to_be_visible()


def test_start_comes_back_after_a_restart(lab):
    page = lab.run(PICTURED)
    page.locator("[data-command='notebook:restart-kernel']").first.click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    press_start(page)
    expect(page.locator(".jp-InputPrompt")).to_have_text("[1]:")
    expect(page.get_by_role("button", name="Alive")).to_be_visible()
