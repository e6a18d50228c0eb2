"""Joining, and the teacher's say over who is in the class."""

import pytest

from spades_teach import Seat, SpadesError
from tests.classroom.lesson import Lesson


def test_a_name_that_is_taken_cannot_be_taken_again():
    lesson = Lesson("Sam")
    with pytest.raises(SpadesError, match="already joined as SAM"):
        lesson.join(" SAM ")
    assert lesson.join("Sam Ali").student.name == "Sam Ali"


@pytest.mark.parametrize("typed", ["", "  ", "!!!", "\u200b", "x" * 41])
def test_a_name_needs_a_letter_and_has_a_limit(typed):
    with pytest.raises(SpadesError, match="name"):
        Lesson(typed)


def test_a_roster_is_matched_as_students_type():
    lesson = Lesson()
    file = "Name\nZoë Ng\nSam Ali\nSam Tan\n".encode()
    assert lesson.teacher("roster", file) == ""
    assert lesson.join("zoe").student.name == "Zoë Ng"
    with pytest.raises(SpadesError, match="More than one student is called Sam"):
        lesson.join("Sam")
    assert lesson.join("tan, sam").student.name == "Sam Tan"
    with pytest.raises(SpadesError, match="not on the list"):
        lesson.join("Kofi")
    assert "2 of 3 here" in lesson.page()
    lesson.teacher("lock off")
    assert lesson.join("Kofi").student.name == "Kofi"


def test_a_student_let_in_again_keeps_their_work_and_the_old_token_dies():
    lesson = Lesson("Ana")
    ana, old = lesson.pupils[0].student, lesson.pupils[0].student.token
    lesson.teacher("start quiz", skills="trumps")
    lesson.answer(lesson.pupils[0], right=True)
    lesson.teacher(f"release {ana.id}")
    assert lesson.room.holder_of(old) is lesson.room.holder_of("") is None
    assert lesson.join("ana").student is ana
    assert lesson.room.current.score(ana) == 1


def test_everybody_who_is_away_can_be_let_in_again_at_once():
    lesson = Lesson("Ana", "Ben")
    ana, ben = lesson.pupils
    assert 'data-do="welcome"' not in lesson.page()
    lesson.live.leave(ana, print)
    assert 'data-do="welcome"' in lesson.page()
    lesson.teacher("welcome")
    assert lesson.join("Ana").student is ana.student
    assert lesson.room.holder_of(ben.student.token) is ben.student


def test_renaming_keeps_the_question_and_refuses_a_clash():
    lesson = Lesson("Ana", "Ben")
    ana = lesson.pupils[0]
    lesson.teacher("start quiz", skills="trumps")
    before = ana.practice(lesson.room.current).question
    assert "Another student is called ben" in lesson.teacher("rename 1", rename="ben")
    lesson.teacher("rename 1", rename="Anna")
    assert "Anna" in lesson.seen[ana][-1]
    lesson.teacher("roster", roster="Ana\nBen")  # As when the same command is run again.
    assert len(lesson.room.students) == 2
    assert ana.practice(lesson.room.current).question == before


def test_students_fill_tables_and_can_be_swapped_moved_and_removed():
    lesson = Lesson(*"ABCDE")
    lesson.teacher("start tables")
    first, second = lesson.room.current.boards.values()
    assert (len(first.sitting), len(second.sitting)) == (4, 1)
    assert first.game.dealt != second.game.dealt
    alone, north = second.sitting[Seat.SOUTH], first.sitting[Seat.NORTH]
    lesson.teacher(f"pick {alone.id}")
    lesson.teacher("seat 1 North")
    assert (first.sitting[Seat.NORTH], second.sitting[Seat.SOUTH]) == (alone, north)
    assert lesson.join("F").place == (second, Seat.NORTH)
    lesson.teacher(f"remove {alone.id}")
    assert Seat.NORTH not in first.sitting
    assert first.game.to_move == Seat.EAST  # A bot has bid for North.
    assert "no longer in the class" in lesson.teacher(f"pick {alone.id}")


def test_names_stay_text_on_every_page():
    lesson = Lesson("<img src=x>\"'", "{{ 7 * 7 }}")
    for kind in ("poll", "quiz", "deal", "tables"):
        lesson.teacher(f"start {kind}", skill="trumps", skills="trumps", size="3")
        for word in ("pick 1", "show scores", "replay 1", "show join"):
            lesson.teacher(word)
            assert "<img src" not in lesson.page() + lesson.page("projector")
    assert "&lt;img src=x&gt;" in lesson.page()
    assert "{{ 7 * 7 }}" in lesson.page()
    assert not any("<img src" in markup for seen in lesson.seen.values() for markup in seen)
