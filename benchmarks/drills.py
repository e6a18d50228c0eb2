"""Time a drill and a quiz at their usual size and at ten times that, in processor time.

python benchmarks/drills.py
"""

import gc
import os
from dataclasses import replace
from functools import partial
from tempfile import TemporaryDirectory
from time import process_time

from spades_teach import CourseMap, Drill, Quiz, SpadesError, learn
from spades_teach.ui.lessons.pages import every_page


def milliseconds(job):
    gc.collect()  # Or one job would pay for the garbage of the others.
    start = process_time()
    result = job()
    return result, 1000 * (process_time() - start)


def finish(drill):
    for question in drill.practice.questions:
        drill.click(f"answer {question.answers[0]}")
        drill.click("next")
    assert drill.practice.finished


def impossible(order):
    try:
        learn.deal(order, seed=1)
    except SpadesError:
        return
    raise AssertionError(f"{order} was dealt")


def main():
    finish(Quiz(seed=0))  # Fills the caches of drawings.
    print(f"{'':24}{'open, ms':>10}{'a click, ms':>13}{'for the book, ms':>18}")
    for make, usual in (partial(Drill, "trumps", "bags"), 7), (Quiz, 10):
        for count in (usual, 10 * usual):
            drill, opening = milliseconds(partial(make, questions=count, seed=count))
            _, clicks = milliseconds(partial(finish, drill))
            _, pages = milliseconds(partial(every_page, replace(drill.first, source=None)))
            name = f"{type(drill).__name__}, {count} questions"
            print(f"{name:24}{opening:10.0f}{clicks / count / 2:13.2f}{pages:18.0f}")
    print(f"The course map opens in {milliseconds(CourseMap)[1]:.0f} ms.")
    for order in ("South has 8 spades and West has 7 spades", "South has 14 winners"):
        print(f"{order!r} is refused in {milliseconds(partial(impossible, order))[1]:.0f} ms.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["SPADES_TEACH_DATA"] = folder
        main()
