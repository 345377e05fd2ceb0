"""From bytes as people save them to plain text with the same lines."""

import codecs
import re

from hashi_tutor.errors import InputError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    text = content if isinstance(content, str) else _decode(content)
    if not text.isascii():
        text = text.translate(_PLAIN)
    text = _COLOUR.sub("", _LINE_END.sub("\n", text)).removesuffix("\x1a").replace("\f", "")
    if control := _CONTROL.search(text):
        cause = f"this is not text: it holds the control character U+{ord(control[0]):04X}"
        raise InputError(cause, *place_of(text, control.start()))
    if text.lstrip().startswith(">") and all(line[:1] in ">" for line in text.strip().split("\n")):
        text = re.sub("(?m)^>(?: ?>)*+ ?", "", text)  # quoted in a reply
    return text


def place_of(text: str, offset: int) -> tuple[int, int]:
    """The line and column of an offset, from 1."""
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)


def _decode(content: bytes) -> str:
    for signatures, kind in _OTHER_FILES.items():
        if content.startswith(signatures):
            raise InputError(f"this is {kind}")
    if encoding := _wide_encoding(content):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError as error:
            raise InputError(f"this is not whole {encoding.upper()} text: see byte {error.start}") from None
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        # Shift JIS is told by its middle dot or full-width digits. Elsewhere only a title is at stake.
        japanese = re.search(rb"\x81\x45|\x82[\x4f-\x58]", content)
        return content.decode("cp932" if japanese else "cp1252", errors="replace")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each ASCII character.
    even, odd = content[0:200:2].count(0), content[1:200:2].count(0)
    if bool(even) != bool(odd) and 4 * (even + odd) >= len(content[:200]):
        return "utf-16-be" if even else "utf-16-le"
    return None


def only_match(pattern: str, text: str, what: str, *, repeats: bool = False) -> re.Match[str] | None:
    """Where the one puzzle in a text is. With `repeats` it may come again, as a Markdown link has it."""
    matches = re.finditer(pattern, text)
    first = next(matches, None)
    for match in matches:
        if first and not (repeats and match[0] == first[0]):
            cause = f"a second {what} starts here; give one at a time"
            raise InputError(cause, *place_of(text, match.start()))
    return first
