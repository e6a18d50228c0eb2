"""A game in progress: whose move comes next, and what each screen may show. No widgets here."""

from .controller import Controller
from .scene import Scene
from .screen import Screen

__all__ = ["Controller", "Scene", "Screen"]
