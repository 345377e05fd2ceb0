"""The editor's own pages, from a file of notes: the copyright page, an introduction and a closing."""

import re
from pathlib import Path
from typing import NamedTuple, TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hashi_tutor.errors import InputError
from hashi_tutor.publishing.articles.notes import Notes, read_notes

_KEYS = "title", "subtitle", "author", "copyright", "rights", "publisher", "edition", "isbn"


class Node(TypedDict):
    """A piece of Markdown, which the layout sets without ever reading its text as markup."""

    # As markdown-it names it, such as "paragraph" or "strong".
    kind: str
    # The words of a text or of code, a link's address, or a list's first number.
    text: str
    children: list["Node"]


class Matter(NamedTuple):
    # Each of the keys, with None for one that is not given.
    imprint: dict[str, str | None]
    introduction: list[Node]
    closing: list[Node]
    # All that the editor wrote, a line at a time.
    lines: list[str]
    warnings: list[str]


def read_matter(path: Path | None) -> Matter:
    notes = read_notes(path) if path else Notes()
    for section in notes.sections:
        raise notes.fault(
            section, "a book has only an introduction and a closing, so this text has no place in it"
        )
    imprint: dict[str, str | None] = dict.fromkeys(_KEYS)
    warnings = []
    for key, entry in notes.front_matter.items():
        place = f"{path}: line {entry.line}"
        if key.lower() not in _KEYS:
            warnings.append(f"{place}: a book does not print {key}; it knows {', '.join(_KEYS)}")
        elif entry.value is None:
            raise InputError(f"{place}: {key} must be text, not a list or a table")
        else:
            imprint[key.lower()] = entry.value.strip() or None
    if isbn := imprint["isbn"]:
        imprint["isbn"] = isbn = re.sub(r"(?i)^isbn(-1[03])?:?\s*", "", isbn)
        if not _is_isbn(isbn):
            warnings.append(f"{path}: {isbn} is not a valid ISBN; look for a mistyped or missing digit")
    introduction, closing = (
        _node(SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).parse(text)), path)["children"]
        for text in (notes.introduction, notes.closing)
    )
    lines = [*filter(None, imprint.values()), *f"{notes.introduction}\n{notes.closing}".splitlines()]
    return Matter(imprint, introduction, closing, lines, warnings)


def _is_isbn(text: str) -> bool:
    plain = re.sub(r"[\s\u2010-\u2015-]", "", text).upper()
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", plain):
        return False
    digits = ["0123456789X".index(digit) for digit in plain]
    if len(digits) == 10:
        return sum(place * digit for place, digit in enumerate(digits, 1)) % 11 == 0
    return (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10 == 0


def _node(tree: SyntaxTreeNode, path: Path | None) -> Node:
    if tree.type == "image":
        raise InputError(f"{path}: a book's notes cannot hold a picture, such as {tree.attrs['src']}")
    children = [_node(child, path) for child in tree.children]
    if tree.is_root:
        return Node(kind=tree.type, text="", children=children)
    # A link that is its own address says it once.
    address = "" if tree.markup == "autolink" else tree.attrs.get("href", "")
    text = tree.attrs.get("start", 1) if tree.type == "ordered_list" else address or tree.content
    return Node(kind=tree.type, text="" if tree.type == "inline" else str(text), children=children)
