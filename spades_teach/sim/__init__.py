"""Spades as integers, for speed: random rounds, unseen cards and exact endings.

Read `masks` and `position` first. The inner loops are plain Python that `compiled` hands to numba.
"""
