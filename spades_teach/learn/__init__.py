"""Questions, drills and deals to order. Nothing here draws or needs a notebook."""

from .bidding import bid_limit, may_go_blind, nil_or_not, what_bid, what_contract
from .counting import first_tricks, highest_left
from .course import COURSE, LESSONS, STRATEGY, VARIANTS, Lesson
from .deals import deal
from .playing import which_are_allowed, which_to_play, who_wins
from .practice import Practice
from .questions import Given, Mark, Question
from .seating import which_is_highest, who_is_partner, who_starts
from .skills import RULE_SKILLS, SKILLS, Skill, drill_question, question, quiz_question, read_skills
from .sums import does_it_end, how_many_bags, what_score
from .tactics import best_card, bid_to_win, spare_tricks, take_or_duck
from .variants import keep_or_discard, out_of_play, what_to_pass, which_bid, who_gets_next

__all__ = ["LESSONS", "SKILLS", "Given", "Lesson", "Mark", "Practice", "Question", "Skill"]
__all__ += ["bid_limit", "deal", "does_it_end", "drill_question", "how_many_bags", "may_go_blind"]
__all__ += ["nil_or_not", "question", "quiz_question", "read_skills", "what_bid", "what_contract"]
__all__ += ["what_score", "which_are_allowed", "which_is_highest", "which_to_play"]
__all__ += ["who_is_partner", "who_starts", "who_wins"]
__all__ += ["RULE_SKILLS", "STRATEGY", "best_card", "bid_to_win", "first_tricks", "highest_left"]
__all__ += ["COURSE", "VARIANTS", "keep_or_discard", "spare_tricks", "take_or_duck"]
__all__ += ["out_of_play", "what_to_pass", "which_bid", "who_gets_next"]
