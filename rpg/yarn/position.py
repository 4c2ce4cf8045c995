"""Where a conversation has got to, as plain data that outlasts edits to the script."""

from collections.abc import Sequence
from typing import NamedTuple

from rpg.yarn.program import Node, Program


class Frame(NamedTuple):
    """A step, by its key. Its neighbours' keys find the spot again if the step is rewritten."""

    node: str
    step: str
    before: str
    after: str


Position = tuple[Frame, ...]  # each detour that is under way, and then the current step
SavedPosition = Sequence[Sequence[str]]  # a Position, or the lists that JSON makes of one
Stack = list[tuple[Node, int]]  # a Position while it is being run: nodes and step indices


def position_of(stack: Stack) -> Position:
    # A node ends with a Return, at which nothing waits, so there is always a step after.
    return tuple(
        Frame(
            node.title, node.steps[i].key, node.steps[i - 1].key if i else "", node.steps[i + 1].key
        )
        for node, i in stack
    )


def locate(program: Program, frame: Sequence[str]) -> tuple[Node, int, bool] | None:
    """A frame's node and step, and whether that is the very step, perhaps reworded.

    Otherwise the step is the first that has yet to run. None means that the node is gone.
    """
    title, step, before, after = frame
    if not (node := program.nodes.get(title)):
        return None
    if step in node.index_of:
        return node, node.index_of[step], True
    previous = node.index_of.get(before) if before else -1
    following = node.index_of.get(after)
    if previous is not None and previous + 1 < len(node.steps):
        return node, previous + 1, following == previous + 2
    return node, following or 0, False
