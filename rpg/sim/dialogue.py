"""What the dialogue box shows. The world stands still while it is open."""

import re
from dataclasses import dataclass, field

from rpg.sim.effects import Choice
from rpg.sim.rulebook import Effects
from rpg.yarn import Line


@dataclass(frozen=True)
class Said:
    """A page that was shown, or an answer that was given."""

    speaker: str
    text: str
    line: Line | None = None
    is_answer: bool = False


@dataclass
class Dialogue:
    thing: int  # the speaker's id
    speaker: str
    pages: list[str]
    choices: list[Choice] = field(default_factory=list)  # offered with the last page
    page: int = 0
    selected: int = 0
    line: Line | None = None  # the script's, with its markup and tags
    again: Effects = ()  # these say it anew, after its script is edited
    currency: str = ""  # the counter that a shop deals in; empty for any other talk

    @property
    def is_shop(self) -> bool:
        return bool(self.currency)

    @property
    def text(self) -> str:
        return self.pages[self.page]

    @property
    def offered(self) -> list[Choice]:
        """The choices to show now."""
        return self.choices if self.page == len(self.pages) - 1 else []


def pages_of(text: str) -> list[str]:
    """An empty line starts a new page."""
    pages = [page.strip() for page in re.split(r"\n\s*\n", text) if page.strip()]
    return [text] if pages == [text] else pages  # a `Sentence` stays one
