"""A class of students: live from one server, or by hand-in files with no server at all.

A `Room` is the class, and changes only by events that its journal keeps. A `Pupil` and a `Desk`
turn a student's and the teacher's clicks into events. `Live` paces the bots and redraws.
"""
