"""The signs by which formats are told, as patterns. Each is compiled only if it comes to be needed."""

import re

_DAY, _YEAR = "[0-3]?[0-9]", "(?:19|20)[0-9]{2}"
DATE = (
    rf"(?<![0-9.-])(?:{_YEAR}[-./]{_DAY}[-./]{_DAY}|{_DAY}[-./]{_DAY}[-./]{_YEAR}|{_DAY}/{_DAY}/[0-9]{{2}})"
    r"(?:[ T][0-9:]{4,8}Z?)?(?![0-9./-])"
)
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
_GAP_IN_BRACKETS = r"(?:\s|//.*+|#.*+)*+(?:new [\w\[\]]++ *+|\w++!?)?"
MATRIX_START = (
    r"(?m)^[ \t]*+(?:(?:[A-Za-z_][^\n=]{0,60}= *+|\w{1,60}: *+(?=\[\s*+\[))?(?:[\w.]{1,20}\( *+)?"
    r"(?=\[\s*+(?:[^A-Za-z\s]|None|null)|\{\s*+(?:\{|\"[-0-9.]{3})|\(\s*+\(|\( *+[0-9]++ *+,(?! *+[\[{]))"
    # Whatever a program says before them, rows in brackets start where two brackets open on a cell.
    rf"|(?![#%]|//).{{0,200}}?(?=(?:[\[{{]|(?<=Of)\(){_GAP_IN_BRACKETS}[\[{{(]++\s*+(?:[-0-9\"'_]|None|null)))"
)
# A time of day has no letters, and a size such as 5:3 is no game either.
BARE_ID = rf"(?<![^\s,;(])[<(\"'`]?(?={GAME_ID})(?![0-9]++:[0-9]++(?![a-z]))"
ANY_LINK = "|".join((PENPA_LINK, SHARE_LINK, TATHAM_LINK, PZPR_LINK, rf"{BARE_ID}(?![0-9]++#)"))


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
