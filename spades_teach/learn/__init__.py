"""Questions, drills and deals to order. Nothing here draws or needs a notebook."""

from .bidding import bid_limit, may_go_blind, nil_or_not, what_bid, what_contract
from .cases import Skill
from .counting import first_tricks, highest_left
from .course import COURSE, LESSONS, STRATEGY, VARIANTS, Lesson
from .deals import deal
from .playing import which_are_allowed, which_to_play, who_wins
from .practice import Practice
from .questions import Given, Mark, Question
from .seating import which_is_highest, who_is_partner, who_starts
from .skills import RULE_SKILLS, SKILLS, drill_question, question, quiz_question, read_skills
from .sums import does_it_end, how_many_bags, what_score
from .tactics import best_card, bid_to_win, spare_tricks, take_or_duck
from .variants import keep_or_discard, out_of_play, what_to_pass, which_bid, who_gets_next

__all__ = ["COURSE", "LESSONS", "RULE_SKILLS", "SKILLS", "STRATEGY", "VARIANTS", "Given"]
__all__ += ["Lesson", "Mark", "Practice", "Question", "Skill", "best_card", "bid_limit"]
__all__ += ["bid_to_win", "deal", "does_it_end", "drill_question", "first_tricks", "highest_left"]
__all__ += ["how_many_bags", "keep_or_discard", "may_go_blind", "nil_or_not", "out_of_play"]
__all__ += ["question", "quiz_question", "read_skills", "spare_tricks", "take_or_duck", "what_bid"]
__all__ += ["what_contract", "what_score", "what_to_pass", "which_are_allowed", "which_bid"]
__all__ += ["which_is_highest", "which_to_play", "who_gets_next", "who_is_partner", "who_starts"]
__all__ += ["who_wins"]
