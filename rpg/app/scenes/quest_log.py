"""The quests that scripts have given, each with its next step."""

from functools import partial

from rpg import language
from rpg.app.app import App
from rpg.app.playthrough import Playthrough
from rpg.app.scenes.full_map import MapScene
from rpg.app.scenes.menu import MenuScene
from rpg.language import _
from rpg.sim.scene_effects import Quest
from rpg.view.ui.explored_map import ExploredMap
from rpg.view.ui.menu import Entry
from rpg.view.ui.quest_places import open_quests, quest_cell


class _QuestLog(MenuScene):
    def on_menu_action(self, action: str) -> None:
        """The map key opens the chosen quest's place."""
        is_on_quest = self.menu.selected < len(self.fixed_entries)
        super().on_menu_action("confirm" if action == "map" and is_on_quest else action)


def show_quest_log(app: App, playthrough: Playthrough, picture: ExploredMap) -> None:
    game = playthrough.game

    def show_on_map(quest: Quest) -> None:
        app.push(MapScene(app, playthrough, picture, quest))

    def entry(quest: Quest) -> Entry:
        name, step = language.text(quest.name), language.text(quest.step)
        if quest_cell(game, quest):
            return Entry(name, partial(show_on_map, quest), _("Map") + " ▶", step)
        return Entry(name, note=step)

    done = (each for each in reversed(game.quests.values()) if each.done)
    entries = [
        *map(entry, open_quests(game)),
        *(Entry(language.text(each.name), value=_("Done"), dim=True) for each in done),
    ] or [Entry(_("Nothing yet"), dim=True)]
    app.push(_QuestLog(app, _("Quests"), entries, 270, note_lines=4, closed_by="quests"))
