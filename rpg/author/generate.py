"""Rewrites the files of a checkout that come from the declarations.

python -m rpg.author.generate
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from rpg.author.project import extended_project
from rpg.author.reference import reference
from rpg.author.templates import templates

CHECKOUT = Path(__file__).resolve().parents[2]


def generated_files(root: Path = CHECKOUT) -> dict[Path, bytes]:
    maps = root / "maps"
    with TemporaryDirectory() as empty:
        project = extended_project(Path(empty).resolve() / "tilewalker.tiled-project")
    return {
        root / "docs" / "reference.md": reference().encode(),
        **{maps / path.name: data for path, data in project.items()},
        **{maps / name: data for name, data in templates().items()},
    }


def main() -> None:
    if not (CHECKOUT / "pyproject.toml").is_file():
        raise SystemExit("This works only in a checkout of Tilewalker.")
    for path, data in generated_files().items():
        if not path.is_file() or path.read_bytes() != data:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(data)
            print(f"Wrote {path.relative_to(CHECKOUT).as_posix()}")


if __name__ == "__main__":
    main()
