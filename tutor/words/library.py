"""Finding and compiling templates: our own, a user's in their place, and either in the words of a web."""

import io
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, BinaryIO

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from hashi_tutor.words import facts, grammar, places
from hashi_tutor.words.arguments import Arguments
from hashi_tutor.words.endings import Endings
from hashi_tutor.words.overrides import BUILT_IN, Overrides
from hashi_tutor.words.phrasing import Phrasing

_DIGEST_SIZE = 4

_WEB_WORDS = {"an island": "a knot", "island": "knot", "bridge": "thread", "network": "web", "link": "line"}
_WEB_WORDS |= {grammar.opening(grid): grammar.opening(web) for grid, web in _WEB_WORDS.items()}
_GRID_WORD = re.compile(rf"(?<![-/\w])({'|'.join(_WEB_WORDS)})(?=s?\b)")


class _WebWords(Extension):
    """Swaps words in the templates and not in their output, so a user's own text is never touched."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type in ("data", "string"):
                yield token._replace(value=_GRID_WORD.sub(lambda word: _WEB_WORDS[word[1]], token.value))
            else:
                yield token


class _CheckedBucket(Bucket):
    """Damaged bytecode may load and then crash Python or change a word, so it is kept with its digest."""

    def load_bytecode(self, f: BinaryIO) -> None:
        digest, content = f.read(_DIGEST_SIZE), f.read()
        if digest == _digest(content):
            super().load_bytecode(io.BytesIO(content))

    def write_bytecode(self, f: IO[bytes]) -> None:
        content = io.BytesIO()
        super().write_bytecode(content)
        f.write(_digest(content.getvalue()) + content.getvalue())


def _digest(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_DIGEST_SIZE, "big")


class _Bytecode(FileSystemBytecodeCache):
    """Compiling our templates would take a fifth of a hint's time. A cache that fails is no error."""

    def get_bucket(self, environment: Environment, name: str, filename: str | None, source: str) -> Bucket:
        bucket = _CheckedBucket(
            environment, self.get_cache_key(name, filename), self.get_source_checksum(source)
        )
        with suppress(OSError):
            self.load_bytecode(bucket)
        return bucket

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def _bytecode_cache(is_web: bool) -> _Bytecode | None:
    # Jinja checks a template's source, but knows nothing of its own version or of our swaps.
    swaps = (_GRID_WORD.pattern, _WEB_WORDS) if is_web else None
    try:
        edition = zlib.crc32(f"{Path(jinja2.__file__).stat().st_mtime} {swaps}".encode())
        return _Bytecode(pattern=f"hashi-tutor-checked-{edition:x}-%s")
    except (OSError, RuntimeError):
        return None


class Library:
    def __init__(self, is_web: bool, folder: Path | None) -> None:
        self._overrides = Overrides(folder) if folder else None
        self.environment = Environment(
            loader=self._overrides or FileSystemLoader(BUILT_IN),
            extensions=[_WebWords] if is_web else [],
            undefined=StrictUndefined,
            bytecode_cache=None if folder else _bytecode_cache(is_web),
            auto_reload=False,
            keep_trailing_newline=True,
            optimized=False,
        )
        way = places.web_way if is_web else places.grid_way
        self.environment.filters.update(grammar.FILTERS | facts.FILTERS, way=way)
        self.environment.globals.update(
            choose=Phrasing(self.call), argue=Arguments(self.call), conclude=Endings(self.call)
        )
        self._macros: dict[tuple[str, str], Callable[..., str] | None] = {}
        if self._overrides:
            self._overrides.check_names(self.environment)

    def macro(self, file: str, name: str) -> Callable[..., str] | None:
        if (file, name) not in self._macros:
            self._macros[file, name] = getattr(self.environment.get_template(f"{file}.j2").module, name, None)
        return self._macros[file, name]

    def call(self, file: str, name: str, *arguments: object) -> str:
        if (macro := self.macro(file, name)) is None:
            raise LookupError(f"{file}.j2 has no macro {name!r}")
        return macro(*arguments)

    def is_overridden(self, file: str, name: str) -> bool:
        """Whether a user has given this macro."""
        return bool(self._overrides and name in self._overrides.given.get(f"{file}.j2", ()))


_house_style: Path | None = None


@cache
def built_in(is_web: bool) -> Library:
    return Library(is_web, _house_style)


def reword(folder: Path) -> None:
    """Lays these templates over ours for all that this process says, as a site's engine does its owner's."""
    global _house_style
    _house_style = folder
    built_in.cache_clear()
