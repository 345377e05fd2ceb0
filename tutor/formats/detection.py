"""Tells the format from the content."""

import re

COLUMN_LETTERS = re.compile(r"^ *+A(?: ++B(?: ++[A-Z]{1,2})*+|BC[A-Z]*+)? *+\n(?= *+1 )", re.MULTILINE)
WEB_HEADING = re.compile(r"^ *+A web of ([0-9]{1,4}) rings? and ([0-9]{1,4}) spokes", re.MULTILINE)

_URL = r"[a-z][a-z0-9+.-]{0,20}://|(?:www\.)?(?:puzz\.link|pzv\.jp|kanpen\.net|chiark\.greenend\.org\.uk)/"
_GAME_ID = r"[0-9]{1,9}(?:x[0-9]{1,9})?(?:[iemdL][0-9]{0,9}){0,9}(?::[0-9A-Za-z]|#\S|%3A|%23)"
_BARE_PZPR = r"(?:[\w.]{0,40}\?)?(?:hashi|hashikake|bridges|hashiwokakero)(?:_edit|_play)?/(?:[^/\s]{1,40}/){0,2}[0-9]+/[0-9]+(?:/|$)"

# In order: the first pattern that is found decides. Anything else is a typed grid.
_SIGNS = (
    ("tatham-save", r"\A\s*+SAVEFILE *:"),
    ("json", r'\A\s*+(?://[^\n]*\n\s*+)*+\{\s*+(?:["\'}“/]|[A-Za-z_]+\s*:)'),
    ("pzprv3", r"\A\s*+pzprv3"),
    ("conceptis", r"\A\s*+<(?:\?xml|!DOCTYPE|[A-Za-z]\w*[\s>])"),
    ("labelled", COLUMN_LETTERS.pattern),
    ("web", WEB_HEADING.pattern),
    (
        "tatham",
        rf"bridges\.html[#?]|sgtpuzzles:|^[ \t]*+(?:Game ID: *|Random seed: *)?[<\"'`]?{_GAME_ID}(?![0-9]*\s*\n.)",
    ),
    (
        "puzzlink",
        rf"[?&/](?:hashi|hashikake|bridges|hashiwokakero|pzprv3)[\w.]{{0,9}}(?:/|%2F)\S{{0,80}}[0-9](?:/|%2F)[0-9]|hashi\.html\?|^[ \t]*+{_BARE_PZPR}",
    ),
    ("puzzlink", rf"\A\s*+<?(?:{_URL})\S*+\s*+\Z"),
    ("bgs", r"^FIELD *$"),
    ("janko", r"^\[?problem\]? *$"),
    ("xy", r"\A\s*+# *[0-9]+:[0-9]+ *\(xy\)"),
    ("erthium", r"\A\s*+[0-9]+;;[0-9]+;;[0-9]+(?:;;[-0-9]*)?\s*+\Z"),
    ("prolog", r"^ *+island *\("),
    ("json", r"\A\s*+\[\s*+(?:\{|\[\s*+\[)"),
    (
        "matrix",
        r"^[ \t]*+(?:[^\n#%/=\[]{1,60}= *)?(?:[\w.]{1,20}\()?(?:\[|\{\s*+\{|\(\s*+\(|\([0-9]++,)(?![A-Za-z]{2})",
    ),
    ("tatham", r"\A\s*+(?=[0-9A-G]*+[a-z])(?=[a-z]*+[1-9])(?![0-9]+x[0-9]+\s*\Z)[1-9a-zA-G]{6,}+\s*+\Z"),
)


def detect_format(text: str) -> str:
    # Most input is a plain grid, which none of the signs can match; compiling them takes longer than reading it.
    if not text.strip("0123456789.-* \t\n,"):
        return "grid"
    return next((name for name, sign in _SIGNS if re.search(sign, text, re.MULTILINE)), "grid")


def is_inline(argument: str) -> bool:
    """Whether a command-line argument is itself a puzzle, such as a URL or a game ID, and not a path."""
    argument = argument.strip()
    inline = (
        rf"<?(?:{_URL})|[\w.-]+/[\w./]*\?\w|sgtpuzzles:|{_GAME_ID}|{_BARE_PZPR}|pzprv3(?:\.[0-9]+)?/hashi"
        r"|[0-9]+;;[0-9]+;;|\{\s*\"|\[\s*[\[{\"]"
    )
    return "\n" in argument or re.match(inline, argument) is not None
