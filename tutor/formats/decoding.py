"""From bytes as people save them to plain text with the same lines."""

import re

from hashi_tutor.errors import InputError

# Left to choose among all that it knows, chardet garbles short Western titles.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252 cp932"
_OTHER_FILES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a spreadsheet or an archive; save the grid as CSV or text",
    (b"\x1f\x8b",): "a compressed file; unpack it first",
    (b"{\\rtf",): "rich text; save it as plain text",
}
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"), ord(" "))
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"))
_PLAIN = _FULL_WIDTH | _SPACES | _INVISIBLE
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,40}m")
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\ud800-\udfff]")


def plain_text(content: str | bytes) -> str:
    text = content if isinstance(content, str) else decode(content)
    if not text.isascii():
        text = text.translate(_PLAIN)
    text = _COLOUR.sub("", _LINE_END.sub("\n", text)).replace("\f", "")
    if control := _CONTROL.search(text):
        cause = f"this is not text: it holds the control character U+{ord(control[0]):04X}"
        raise InputError(cause, *place_of(text, control.start()))
    if text.lstrip().startswith(">") and all(line[:1] in ">" for line in text.strip().split("\n")):
        text = re.sub("(?m)^>(?: ?>)*+ ?", "", text)  # quoted in a reply
    return text


def place_of(text: str, offset: int) -> tuple[int, int]:
    """The line and column of an offset, from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def decode(content: bytes) -> str:
    # It is slow to load, and a link or a game ID has no need of it.
    import chardet

    for signatures, kind in _OTHER_FILES.items():
        if content.startswith(signatures):
            raise InputError(f"this is {kind}")
    content = content.removesuffix(b"\x1a")  # which ends a file of DOS
    found = chardet.detect(content, include_encodings=_ENCODINGS.split(), compat_names=False)
    if not (encoding := found["encoding"]):
        raise InputError("this is not plain text; save it as UTF-8, without colours or control characters")
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not {encoding.upper()} text"
        raise InputError(f"{cause}; save the file as UTF-8") from None


def only_match(pattern: str, text: str, what: str, *, repeats: bool = False) -> re.Match[str] | None:
    """Where the one puzzle in a text is. With `repeats` it may come again, as a Markdown link has it."""
    matches = re.finditer(pattern, text)
    first = next(matches, None)
    for match in matches:
        if first and not (repeats and match[0] == first[0]):
            cause = f"a second {what} starts here; give one at a time"
            raise InputError(cause, *place_of(text, match.start()))
    return first
