"""`rpg check`: finds what is wrong with maps, and whether their games can be finished."""

from rpg.checker.problems import Problem
from rpg.checker.run import Report, check

__all__ = ["Problem", "Report", "check"]
