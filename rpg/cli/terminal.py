"""Keeps a map's text from steering the terminal."""


def printable(text: str) -> str:
    return "".join(each if each.isprintable() or each == "\n" else " " for each in text)
