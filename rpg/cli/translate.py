"""`rpg translate`: a file of a game's texts, for a translator to fill in."""

from pathlib import Path

import click

from rpg.app.terminal import printable
from rpg.tiled.errors import MapError


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("language")
def translate(folder: Path, language: str) -> None:
    """Write or update LANGUAGE.po in FOLDER, from its maps and scripts.

    LANGUAGE is a code, such as fr or pt_BR. Translations that are already there are always kept.
    """
    from rpg.author.game_texts import game_texts
    from rpg.author.menu_texts import menu_texts
    from rpg.author.translate import updated
    from rpg.language.po_files import SOURCE, files_for, files_in
    from rpg.store.files import write_whole

    code = _known_code(language)
    path = files_in(folder.resolve()).get(code, folder.resolve() / f"{code}.po")
    texts = list(game_texts(folder))
    if not (code.split("_")[0] == SOURCE or files_for(code, [])):
        texts += [each._replace(note=each.note or "Tilewalker's menus") for each in menu_texts()]
    translation = updated(path, code, texts)
    try:
        write_whole(path.resolve(), translation.as_bytes())
    except OSError as error:
        raise MapError(path, f"cannot be written: {error.strerror}.") from None
    entries = translation.entries
    counts = {
        "translated": sum(bool(each.string) and not each.fuzzy for each in entries),
        "to check (marked fuzzy)": sum(each.fuzzy for each in entries),
        "to do": sum(not (each.string or each.fuzzy) for each in entries),
        "no longer used (kept at the end)": len(translation.catalogue.obsolete),
    }
    summary = ", ".join(f"{count} {what}" for what, count in counts.items() if count)
    click.echo(printable(f"Wrote {folder / path.name}: {summary or 'there are no texts'}."))
    for warning in translation.mistakes():
        click.echo(printable(f"Warning: {warning}"), err=True)


def _known_code(typed: str) -> str:
    from babel import Locale, localedata

    from rpg.language import standard_code

    if (code := standard_code(typed)) and localedata.exists(code):
        return code
    names = Locale("en").languages.items()
    meant = next((code for code, name in names if name.casefold() == typed.casefold()), None)
    mend = f"Did you mean {meant}?" if meant else "Use one such as fr, de or pt_BR."
    raise click.UsageError(printable(f"'{typed}' is no language's code. {mend}"))
