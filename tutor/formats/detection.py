"""Tells the format from the content. The signs are here so that only the reader that is needed loads."""

import re

# Patterns stay as text: compiling them all takes longer than reading a plain grid.
URL = r"(?:[a-z]{3,9}://|(?:www\.)?(?:puzz\.link|pzv\.jp|kanpen\.net|chiark\.greenend\.org\.uk)/)"
GAME_ID = r"[0-9]{1,9}(?:x[0-9]{1,9})?(?:[iemdL][0-9]{0,9}){0,9}(?::|%3A|#|%23)\w"
TATHAM_LINK = r"bridges\.html#?|sgtpuzzles:bridges:"
PZPR_LINK = (
    r"(?<![^\s?&=<(\"'`])(?:(?:hashi|hashikake|bridges|hashiwokakero)(?:_edit|_play)?/"
    r"(?:[^/\s]{0,40}/){0,2}[0-9]+/[0-9]|pzprv3[.0-9]{0,9}(?:/|%2F|%0A))|hashi\.html\?"
)
COLUMN_LETTERS = r"(?m)^ *+A(?: ++B(?: ++[A-Z]{1,2})*+|BC[A-Z]*+)? *+\n(?= *+1 )"
WEB_HEADING = r"(?m)^ *+A web of ([0-9]{1,4}) rings? and ([0-9]{1,4}) spokes"
JANKO_PROBLEM = r"(?m)^ *+\[?problem\]? *+$"
XY_HEADING = r"(?m)^ *+# *+([0-9]{1,9}):([0-9]{1,9}) *+\(xy\)"
ERTHIUM = r"(?m)^ *+([0-9]{1,9});;([0-9]{1,9});;([0-9]{3,}+)(?:;;[-0-9]*+)? *+$"
MATRIX_START = (
    r"(?m)^[ \t]*+(?:[A-Za-z_][^\n=]{0,60}= *+)?(?:[\w.]{1,20}\( *+)?"
    r"(?=\[\s*+(?:[^A-Za-z\s]|None|null)|\{\s*+\{|\(\s*+\(|\( *+[0-9]++ *+,)"
)

# The first sign that is found decides. Anything else is a typed grid.
_SIGNS = (
    ("tatham-save", r"\A\s*+SAVEFILE *+:"),
    ("json", r"\A\s*+(?://.*+\s*+)*+(?:\{\s*+(?![{0-9\s])|\[\s*+(?:\{|\[\s*+\[))"),
    ("pzprv3", r"\A\s*+pzprv3(?!\S{0,99}%)"),
    ("conceptis", r"\A\s*+<(?:\?xml|!DOCTYPE|!doctype|[A-Za-z]\w*+[\s>])"),
    ("labelled", COLUMN_LETTERS),
    ("web", WEB_HEADING),
    ("bgs", r"(?m)^ *+FIELD *+$"),
    ("janko", JANKO_PROBLEM),
    ("xy", XY_HEADING),
    ("erthium", ERTHIUM),
    ("prolog", r"(?m)^ *+island *+\("),
    ("matrix", MATRIX_START),
)
# A link above a grid is only its source, so these count where there is no grid.
_LINK_SIGNS = (
    ("tatham", TATHAM_LINK),
    ("puzzlink", f"{PZPR_LINK}|{URL}"),
    # A time of day has no letters, and a size such as 5:3 is no game either.
    ("tatham", rf"(?<!\S)[<(\"'`]?(?={GAME_ID})(?![0-9]++:[0-9]++(?![a-z]))"),
    ("tatham", r"\A\s*+(?=[0-9A-G]*+[a-z])(?=[a-z]*+[1-9])(?![0-9]++x[0-9]++\s*+\Z)[1-9a-zA-G]{6,}+\s*+\Z"),
)
_GRID_ROW = r"(?m)^[ \t]*+(?:[0-9.*_?・|=,;-][ \t]*+){3,}+$"
_PENCILBOX = r"\A\s*+([0-9]{1,3}) *+\n[0-9]{1,3} *+\n((?:[1-9. ]++\n){1,200}+)[0-9. \n]*+\Z"


def detect_format(text: str) -> str:
    if text.strip("0123456789.-* \t\n,"):
        signs = _SIGNS if re.search(_GRID_ROW, text) else _SIGNS + _LINK_SIGNS
        return next((name for name, sign in signs if re.search(sign, text)), "grid")
    return "pencilbox" if _is_pencilbox(text) else "grid"


def is_inline(argument: str) -> bool:
    """Whether a command-line argument is itself a puzzle, such as a URL or a game ID, and not a path."""
    argument = argument.strip()
    if "\n" in argument or re.match(rf"<?{URL}|sgtpuzzles:|\{{\s*\"|\[\s*[\[{{\"]|{ERTHIUM[4:]}", argument):
        return True
    if re.search(r"\.[A-Za-z]{2,6}\Z", argument) and "?" not in argument:
        return False  # such as bridges/7/7/easy.txt
    return bool(re.match(rf"{GAME_ID}|(?:[\w./-]*\?(?:\S*&)?)?(?:{PZPR_LINK})", argument))


def _is_pencilbox(text: str) -> bool:
    """Two size lines over a grid of dots are read alike either way, until a second grid follows."""
    match = re.match(_PENCILBOX, text)
    if not match or "." not in match[2]:
        return False
    return sum(1 for line in text.split("\n") if line.strip()) == 2 + 2 * int(match[1])
