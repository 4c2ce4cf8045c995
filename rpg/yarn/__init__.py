"""The Yarn language (Yarn Spinner 3): a compiler and a runner that know nothing of maps."""

from rpg.yarn.compiler import compile_files, compile_scripts
from rpg.yarn.errors import Location, YarnError, YarnWarning
from rpg.yarn.evaluator import Storage
from rpg.yarn.functions import Function
from rpg.yarn.markup import Span, Speech
from rpg.yarn.position import Frame, Position
from rpg.yarn.program import Program
from rpg.yarn.runner import Command, Line, Option, Options, Runner, Saliency, Turn

__all__ = [
    "Command",
    "Frame",
    "Function",
    "Line",
    "Location",
    "Option",
    "Options",
    "Position",
    "Program",
    "Runner",
    "Saliency",
    "Span",
    "Speech",
    "Storage",
    "Turn",
    "YarnError",
    "YarnWarning",
    "compile_files",
    "compile_scripts",
]
