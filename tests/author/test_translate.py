import pytest
from click.testing import CliRunner

from rpg.cli import main
from rpg.language.po_files import read_catalogue
from tests.pictures import thing, write_map

SCRIPT = """title: Baker
---
Baker: You have {$coin} [plural value={$coin} one="coin" other="coins"/].
-> Yes #line:first
-> Yes #line:second
<<quest "Flour" "Find the mill.">>
<<give rye_bread>>
===
"""


def write_game(folder, text="Good morning, stranger.\n\nAll is 50% off."):
    smith = thing("npc", "Smith", text=text, choice1="Buy", choice1__takes="gold_bar, _secret")
    door = thing("door", at="the yard", requires="coin", locked="Shut.")
    objects = {"S": smith, "d": door, "k": thing("item", "Key"), "B": thing("npc", node="Baker")}
    write_map(folder / "a.tmj", "@SdkB", title="Ferry", game_id="x1", **objects)


@pytest.fixture
def game(tmp_path):
    write_game(tmp_path)
    (tmp_path / "story.yarn").write_text(SCRIPT)
    return tmp_path


def translate(folder, code="fr", status=0):
    result = CliRunner().invoke(main, ["translate", str(folder), code], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def fill_in(path, source, translation):
    empty = f'msgid "{source}"\nmsgstr ""'
    assert empty in path.read_text()
    path.write_text(path.read_text().replace(empty, f'msgid "{source}"\nmsgstr "{translation}"'))


def test_it_holds_what_players_read_and_nothing_else(game):
    translate(game)
    assert sorted(each.id for each in read_catalogue(game / "fr.po") if each.id) == [
        "All is 50% off.",
        'Baker: You have {0} [plural value={1} one="coin" other="coins"/].',
        *("Buy", "English", "Ferry", "Find the mill.", "Flour", "Good morning, stranger."),
        *("Shut.", "Smith", "Yes", "Yes", "coin", "gold bar", "key", "rye bread"),
    ]
    before = (game / "fr.po").read_bytes()
    assert b"python-format" not in before
    translate(game, "FR")
    assert (game / "fr.po").read_bytes() == before


def test_goods_drops_and_bosses_are_listed(tmp_path):
    boss = thing("monster", "Old Tusk", health=4, phase2__text="Grr!", drops="pelt 50%")
    keeper = thing("npc", sells="rope for 3", buys="anything")
    tonic = thing("item", "tonic", about="Tastes of tin.", use="health")
    write_map(tmp_path / "a.tmj", "@BKt", B=boss, K=keeper, t=tonic)
    translate(tmp_path)
    listed = {each.id for each in read_catalogue(tmp_path / "fr.po")} - {"", "English"}
    assert listed == {"Old Tusk", "Grr!", "pelt", "rope", "tonic", "Tastes of tin."}


def test_a_language_without_our_menus_gets_them_to_translate(game):
    translate(game, "pt-br")
    catalogue = read_catalogue(game / "pt_BR.po")
    assert {"New game", "You need: {amounts}."} <= {each.id for each in catalogue}


def test_a_translation_outlives_rewording_removal_and_return(game):
    po, old, new = game / "fr.po", "Good morning, stranger.", "Good morning, strangers!"
    translate(game)
    fill_in(po, old, "Bonjour, étranger.")
    po.write_text(po.read_text().replace(f'msgid "{old}"', f'# Ask Anne\nmsgid "{old}"'))
    write_game(game, new)
    for _ in range(2):
        assert "1 to check" in translate(game)
        assert read_catalogue(po)[new].string == "Bonjour, étranger."
        assert f"Earlier wording: {old}" in po.read_text()
    write_game(game, "Go away.")
    translate(game)
    translate(game)
    write_game(game)
    translate(game)
    back = read_catalogue(po)[old]
    assert (back.string, back.fuzzy, back.user_comments) == ("Bonjour, étranger.", 0, ["Ask Anne"])


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: f'{text}\n#~| msgid "a"\n#~ msgid "b"\n#~ msgstr "c"'.encode(),
    ],
)
def test_a_file_as_other_editors_save_it(game, saved):
    translate(game)
    fill_in(po := game / "fr.po", "key", "clé")
    po.write_bytes(saved(po.read_text()))
    assert "1 translated" in translate(game)
    assert read_catalogue(po)["key"].string == "clé"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (b'msgid "x"\nmsgstr "oubli', "straight quotes"),
        ('msgid "x"\nmsgstr “oui”'.encode(), "straight quotes"),
        ('msgid "key"\nmsgstr "clé"'.encode(), "listed twice"),
        ('msgid "x"\nmsgstr "clé"'.encode("latin-1"), "UTF-8"),
        (b'msgid "x"\n\nmsgid "y"\nmsgstr ""', "msgstr"),
        (b"<<<<<<< HEAD", "line "),
    ],
)
def test_a_file_that_would_be_read_only_in_part_is_left_alone(game, more, said):
    translate(game)
    (po := game / "fr.po").write_bytes(before := po.read_bytes() + more)
    assert said in translate(game, status=1)
    assert po.read_bytes() == before


@pytest.mark.parametrize("broken", ["a.tmj", "story.yarn"])
def test_a_broken_game_sets_no_translation_aside(game, broken):
    translate(game)
    before = (game / "fr.po").read_bytes()
    (game / broken).write_text("title: A\n---\n<<if>>\n===")
    assert broken in translate(game, status=1)
    assert (game / "fr.po").read_bytes() == before


def test_a_value_that_the_translation_lacks_is_warned_of(game):
    translate(game, "pl")
    fill_in(game / "pl.po", "You need: {amounts}.", "Potrzebujesz: {ile}.")
    assert "lacks {amounts}" in translate(game, "pl")


@pytest.mark.parametrize(("typed", "said"), [("French", "Did you mean fr?"), ("../x", "such as")])
def test_what_is_no_language(game, typed, said):
    assert said in translate(game, typed, status=2)
    assert not list(game.glob("*.po"))
