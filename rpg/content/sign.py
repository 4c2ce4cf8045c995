from rpg.content.talker import Fixture


class Sign(Fixture, name="sign", colour="#c8b08a"):
    """Shows its `text` on the interact key.

    As a point it is drawn as a signpost; as a shape it lies unseen over your own tiles.
    """

    def choose_sprite(self) -> str:
        return "" if self.source.width or self.source.height or self.source.points else "sign"
