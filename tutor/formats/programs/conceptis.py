"""XML with a Width and Height, and an `<Island Number X Y>` element for each island."""

from xml.parsers import expat

from hashi_tutor.errors import InputError
from hashi_tutor.formats.draft import Listed, Options, Place, board_of
from hashi_tutor.formats.programs.fields import whole_number
from hashi_tutor.records.puzzle import Puzzle

_Element = tuple[str, dict[str, str], Place]


def read(text: str, options: Options) -> Puzzle:
    sizes, islands = [], []
    for name, attributes, place in _elements(text):
        if name == "island":
            x, y, number = (_number(attributes, key, place) for key in ("x", "y", "number"))
            islands.append(Listed(x, y, number, place))
        elif {"width", "height"} <= attributes.keys():
            sizes.append((_number(attributes, "width", place), _number(attributes, "height", place)))
    if not islands:
        raise InputError('this XML has no islands such as <Island Number="4" X="0" Y="0" />')
    if len(sizes) > 1:
        raise InputError(f"this XML gives {len(sizes)} sizes; give one puzzle at a time")
    return board_of(islands, sizes[0] if sizes else None).finish(options.max_bridges)


def _number(attributes: dict[str, str], key: str, place: Place) -> int:
    return whole_number((attributes.get(key, "").strip(), place), f"a whole number for {key.title()}")


def _elements(text: str) -> list[_Element]:
    parser = expat.ParserCreate()
    elements: list[_Element] = []
    skipped = text[: len(text) - len(text.lstrip())].count("\n")

    def add_element(name: str, attributes: dict[str, str]) -> None:
        place = (parser.CurrentLineNumber + skipped, parser.CurrentColumnNumber + 1)
        elements.append((name.lower(), {key.lower(): value for key, value in attributes.items()}, place))

    def refuse_doctype(*_: object) -> None:
        # Its entities could expand without bound.
        raise InputError(
            "a web page, or XML with a DOCTYPE, is not a puzzle", parser.CurrentLineNumber + skipped
        )

    parser.StartElementHandler = add_element
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        cause = f"this is not valid XML: {expat.ErrorString(error.code)}"
        raise InputError(cause, error.lineno + skipped, error.offset + 1) from None
    return elements
