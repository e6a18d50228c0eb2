"""A coach that says why: advice on one move, and the review of a round."""

from .advice import Advice, advise
from .reviews import Decision, Review, review

__all__ = ["Advice", "Decision", "Review", "advise", "review"]
