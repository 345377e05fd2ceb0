"""Tells the format from the content. The signs are here so that only the reader that is needed loads."""

import re
from itertools import combinations

# Patterns stay as text: compiling them all takes longer than reading a plain grid.
URL = r"(?:[a-z]{3,9}://|(?:www\.)?(?:puzz\.link|pzv\.jp|kanpen\.net|chiark\.greenend\.org\.uk)/)"
GAME_ID = r"[0-9]{1,9}(?:x[0-9]{1,9})?(?:[iemdL][0-9]{0,9}){0,9}(?::|%3A|#|%23)\w"
TATHAM_LINK = r"bridges\.html(?:\?[^\s#]{0,999}+)?#?|sgtpuzzles:bridges:"
PZPR_LINK = (
    r"(?<![^\s?&=<(\"'`])(?:(?:hashi|hashikake|bridges|hashiwokakero)(?:_edit|_play)?/"
    r"(?:[^/\s]{0,40}/){0,2}[0-9]+/[0-9]|pzprv3[.0-9]{0,9}(?:/|%2F|%0A))|hashi\.html\?"
)
PENPA_LINK = r"[#?]m=(?:edit|solve)&(?:amp;)?p=|penpa[\w./-]{0,20}[#?]p="
SHARE_LINK = r"#(?:[a-z]{1,9}=[^\s#&]*+&){0,9}p="
# This comes before a file or a link whose puzzle has rules of its own.
PZPR_VARIANT = r"(?:\A|[\s?&=/])v(?::|%3A)[^/\s]{0,99}?(?:/|\n|%2F|%0A)\s*+(?:pzprv3|hashi|bridges/|[0-9])"
COLUMN_LETTERS = r"(?m)^[ \t]*+A(?: ++B(?: ++[A-Z]{1,2})*+|BC[A-Z]*+)? *+\n(?=[ \t]*+1 )"
WEB_HEADING = r"(?m)^ *+A web of ([0-9]{1,4}) rings? and ([0-9]{1,4}) spokes"
JANKO_PROBLEM = r"(?m)^ *+\[?problem\]? *+$"
XY_HEADING = r"(?m)^ *+# *+([0-9]{1,9}):([0-9]{1,9}) *+\(xy\)"
ERTHIUM = r"(?m)^ *+([0-9]{1,9});;([0-9]{1,9});;([0-9]{3,}+)(?:;;[-0-9]*+)? *+$"
PZPR_FILE = r"(?m)\A\s*+pzprv3(?!\S{0,99}%)|^ *+pzprv3[.0-9]{0,9} *+$"
_COORDINATE = r'"?(x|y|r|c|row|col|column)"?[ \t,;]++'
TRIPLES_HEADING = rf'(?i)\A\s*+{_COORDINATE}{_COORDINATE}"?(?!(?:x|y|col\w*)\b)[a-z_]++"? *+\n'
TRIPLE = r"(?<![\w.])" + r"[ \t,;]++".join(["([0-9]{1,9}+)"] * 3) + r"(?![ \t,;]*+[\w.])"
# Comments, a title, and the name that a program gives its list.
AROUND_TRIPLES = (
    r"\A(?:\s*+(?:(?:#|//|%).*|[A-Za-z_][^\n=]{0,60}=(?: *+[\w.]{1,20}\()?|\w{1,60}: *+(?=\[)"
    r"|(?=.*?[A-Za-z]{2})[A-Za-z].*))++|(?:#|//|%).*"
)
_GAP_IN_BRACKETS = r"(?:\s|//.*+|#.*+)*+(?:new [\w\[\]]++ *+|\w++!?)?"
MATRIX_START = (
    r"(?m)^[ \t]*+(?:(?:[A-Za-z_][^\n=]{0,60}= *+|\w{1,60}: *+(?=\[\s*+\[))?(?:[\w.]{1,20}\( *+)?"
    r"(?=\[\s*+(?:[^A-Za-z\s]|None|null)|\{\s*+(?:\{|\"[-0-9.]{3})|\(\s*+\(|\( *+[0-9]++ *+,(?! *+[\[{]))"
    # Whatever a program says before them, rows in brackets start where two brackets open on a cell.
    rf"|(?![#%]|//).{{0,200}}?(?=(?:[\[{{]|(?<=Of)\(){_GAP_IN_BRACKETS}[\[{{(]++\s*+(?:[-0-9\"'_]|None|null)))"
)
_HTML_TABLE = r"(?im)^.{0,2000}?<(?:table|tr)[\s>]"
_BARE_ID = rf"(?<![^\s,;(])[<(\"'`]?(?={GAME_ID})(?![0-9]++:[0-9]++(?![a-z]))"
ANY_LINK = "|".join((PENPA_LINK, SHARE_LINK, TATHAM_LINK, PZPR_LINK, rf"{_BARE_ID}(?![0-9]++#)"))

# The first sign that is found decides. Anything else is a typed grid.
_SIGNS = (
    # Our own drawings come first, since the heading above one may quote any other format.
    ("labelled", COLUMN_LETTERS),
    ("web", WEB_HEADING),
    ("tatham-save", r"\A\s*+SAVEFILE *+:"),
    ("json", r"\A\s*+(?://.*+\s*+)*+(?:\{\s*+(?![{0-9\s])|\[\s*+(?:\{|\[\s*+\[))"),
    ("pzprv3", PZPR_FILE),
    ("bgs", r"(?m)^ *+FIELD *+$"),
    ("janko", JANKO_PROBLEM + r"\s++\S++ "),
    ("xy", XY_HEADING),
    ("triples", TRIPLES_HEADING + r"(?=\s*+[0-9])"),
    ("erthium", ERTHIUM),
    ("prolog", r"(?m)^ *+island *+\("),
    ("html", _HTML_TABLE),
    ("matrix", MATRIX_START),
)
# A link or markup above a grid is only its source or title, so these count where there is no grid.
_GRIDLESS_SIGNS = (
    ("conceptis", r"\A\s*+<(?:\?xml|!DOCTYPE|!doctype|[A-Za-z]\w*+[\s>])"),
    ("penpa", PENPA_LINK),
    ("share-link", SHARE_LINK),
    ("tatham", TATHAM_LINK),
    ("puzzlink", f"{PZPR_LINK}|{PZPR_VARIANT}|{URL}"),
    # A time of day has no letters, and a size such as 5:3 is no game either.
    ("tatham", _BARE_ID),
    ("tatham", r"\A\s*+(?=[0-9A-G]*+[a-z])(?=[a-z]*+[1-9])(?![0-9]++x[0-9]++\s*+\Z)[1-9a-zA-G]{6,}+\s*+\Z"),
)
# A row with an island in it: dots or dashes alone may only rule off a message.
_GRID_ROW = r"(?m)^(?=[^0-9?\n]*+[0-9?])[ \t]*+(?:[0-9.*_?・·|=,;─═│║H\"$-][ \t]*+){3,}+$"
# Colons and "#" are in game IDs too, but never on two lines running with nothing but numbers.
_ODD_ROWS = r"(?m)^[0-9?#:.-]{3,}+ *+\n[0-9?#:.-]{3,}+ *+$"
_PENCILBOX = r"\A\s*+([0-9]{1,3}) *+\n([0-9]{1,3}) *+\n([1-9. ]++)\n[0-9. \n]*+\Z"


def detect_format(text: str) -> str:
    if text.strip("0123456789.-* \t\n,"):
        if name := _first_found(_SIGNS, text):
            return name
        if re.search(_GRID_ROW, text) or re.search(_ODD_ROWS, text):
            return "grid"
        return _first_found(_GRIDLESS_SIGNS, text) or "grid"
    return "pencilbox" if is_pencilbox(text) else "grid"


def format_starting(text: str) -> str | None:
    """The format whose sign is on the first of these lines."""
    return next((name for name, sign in _SIGNS if re.match(sign, text)), None)


def wrapped_part(line: str) -> str | None:
    """What the rest of the link on this line looks like, where mail has broken it over lines."""
    if re.search(PENPA_LINK, line):
        return r"[\w+/=%&]{20,}+"
    return r"(?![0-9.]{6,}$)(?=\D*+[0-9])[0-9a-z.]++" if re.search(PZPR_LINK, line) else None


def looks_like_row(line: str) -> bool:
    """Whether a line among words is too much like a row to be a number in a sentence."""
    is_number = re.fullmatch(r"\s*+[0-9]++(?:[.,][0-9]++)?[.,]?\s*+", line)
    return len(line.strip()) > 4 and not is_number and bool(re.match(_GRID_ROW, line))


def is_inline(argument: str) -> bool:
    """Whether a command-line argument is itself a puzzle, such as a URL or a game ID, and not a path."""
    argument = argument.strip()
    stem, dot, suffix = argument.rpartition(".")
    if dot and len(suffix) > 1 and suffix.isalpha() and "?" not in stem and "\n" not in stem:
        return "://" in stem  # bridges/7/7/easy.txt is a path
    rows = argument.split("/")
    if len(rows) > 2 and dot and not argument.strip("0123456789./") and len(set(map(len, rows))) == 1:
        return bool(argument.strip("./"))
    if "\n" in argument or re.match(rf"<?{URL}|sgtpuzzles:|\{{\s*\"|\[\s*[\[{{\"]|{ERTHIUM[4:]}", argument):
        return True
    return bool(re.match(rf"{GAME_ID}|(?:[\w./-]*\?(?:\S*&)?)?(?:{PZPR_LINK})", argument))


def could_be_triples(text: str) -> bool:
    """Whether a grid three cells wide is as likely a list of islands: a place, then a number."""
    if not re.search(TRIPLE, text[:2000]):
        return False
    # The top of a long list says enough.
    top = text if len(text) < 4000 else text[: max(text.rfind(end, 0, 4000) for end in "\n])}")]
    top = re.sub(AROUND_TRIPLES, "", top)
    triples = [tuple(map(int, triple)) for triple in re.findall(TRIPLE, top)]
    return (
        len({triple[:2] for triple in triples}) == len(triples)
        and (len(triples) > 3 or _hang_together(triples))
        and all(triple[2] for triple in triples)
        and not re.sub(TRIPLE, "", top).strip(" \t\n,;[](){}")
    )


def _first_found(signs: tuple[tuple[str, str], ...], text: str) -> str | None:
    return next((name for name, sign in signs if re.search(sign, text)), None)


def is_pencilbox(text: str) -> bool:
    """Two size lines over a grid of dots are read alike either way, until a second grid follows."""
    match = re.match(_PENCILBOX, text)
    if not match or len(match[3].split()) != int(match[2]):
        return False
    return sum(1 for line in text.split("\n") if line.strip()) == 2 + 2 * int(match[1])


def _hang_together(triples: list[tuple[int, ...]]) -> bool:
    """Whether so few islands could be a puzzle. A longer list is not asked, as it may hold a slip."""
    joined = sum(a[0] == b[0] or a[1] == b[1] for a, b in combinations(triples, 2))
    return joined > 1 if len(triples) == 3 else joined == 1 and triples[0][2] == triples[1][2]
