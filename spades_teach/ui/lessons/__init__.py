"""The widgets that lessons are made of."""

from .compare import Compare
from .course_map import CourseMap
from .drills import Drill, Predict, Quiz
from .experiment import Experiment
from .explorer import ScoreExplorer
from .memory import MemoryDrill
from .puzzle import Puzzle
from .puzzles import Puzzles
from .rules_builder import RulesBuilder
from .steppers import DealSteps, TrickSteps

__all__ = ["Compare", "CourseMap", "DealSteps", "Drill", "Predict", "Puzzle", "Quiz"]
__all__ += ["Experiment", "MemoryDrill", "Puzzles", "RulesBuilder", "ScoreExplorer", "TrickSteps"]
