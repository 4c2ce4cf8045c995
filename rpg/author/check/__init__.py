"""`rpg check`: finds what is wrong with maps, and whether their games can be finished.

realm, sites, pieces, ground, patches   a game's maps, cut into plots
deals, stakes                           what objects do to counters, and which of it matters
scenes, world                           the moves from one state to the next
solver, dead_ends, replay, finishing    the search
hopes, reasons                          what is out of reach for certain, and why
faults, spelling, supply                what needs no search
report, walkthrough, words, picture     the answer
"""

from rpg.author.check.finishing import MAX_STEPS, Verdict
from rpg.author.check.problems import Problem
from rpg.author.check.report import Report, check
from rpg.author.check.walkthrough import Step

__all__ = ["MAX_STEPS", "Problem", "Report", "Step", "Verdict", "check"]
