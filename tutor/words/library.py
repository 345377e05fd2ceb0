"""Finding and compiling templates: our own, a user's in their place, and either in the words of a web."""

import io
import re
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any, BinaryIO

import jinja2
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
)
from jinja2.bccache import Bucket, FileSystemBytecodeCache
from jinja2.environment import TemplateModule
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from hashi_tutor import templates
from hashi_tutor.errors import HashiError, InputError
from hashi_tutor.words import facts, grammar, places

BUILT_IN = Path(templates.__file__).parent

# Under this prefix a template is ours, even where a user has one of the same name.
_OURS = "built-in"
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


class _Completed(Template):
    """A user's file need hold only the macros that it changes. Whoever imports it gets ours for the rest."""

    def make_module(self, *arguments: Any, **named: Any) -> TemplateModule:
        try:
            ours = self.environment.get_template(f"{_OURS}/{self.name}")
        except TemplateNotFound:
            ours = self
        if ours is self:
            return super().make_module(*arguments, **named)
        # Arguments come with an import "with context", whose module cannot be shared.
        fallback = ours.make_module(*arguments, **named) if arguments else ours.module
        if ours.filename == self.filename:
            return fallback
        module = super().make_module(*arguments, **named)
        module.__dict__ = vars(fallback) | vars(module)
        return module


class Library:
    def __init__(self, is_web: bool, folder: Path | None) -> None:
        loader: BaseLoader = FileSystemLoader(
            [folder, BUILT_IN] if folder else BUILT_IN, encoding="utf-8-sig"
        )
        if folder:
            loader = ChoiceLoader([PrefixLoader({_OURS: FileSystemLoader(BUILT_IN)}), loader])
        self.environment = Environment(
            loader=loader,
            extensions=[_WebWords] if is_web else [],
            undefined=StrictUndefined,
            bytecode_cache=None if folder else _bytecode_cache(is_web),
            auto_reload=False,
            keep_trailing_newline=True,
            optimized=False,
        )
        if folder:
            self.environment.template_class = _Completed
        way = places.web_way if is_web else places.grid_way
        self.environment.filters.update(grammar.FILTERS | facts.FILTERS, way=way)
        self._is_ours = not folder
        self._macros: dict[tuple[str, str], Callable[..., str] | None] = {}

    def macro(self, file: str, name: str) -> Callable[..., str] | None:
        if (file, name) not in self._macros:
            self._macros[file, name] = getattr(self.environment.get_template(f"{file}.j2").module, name, None)
        return self._macros[file, name]

    def is_overridden(self, file: str, name: str) -> bool:
        """Whether a user has given this macro."""
        return not self._is_ours and self.macro(file, name) is not self.macro(f"{_OURS}/{file}", name)


@cache
def built_in(is_web: bool) -> Library:
    return Library(is_web, None)


def check_overrides(folder: Path) -> None:
    """A folder that overrides nothing is a slip, which would otherwise pass in silence."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of templates")
    ours = (
        path.relative_to(BUILT_IN)
        for pattern in ("*.j2", "article/*.css")
        for path in BUILT_IN.rglob(pattern)
    )
    if not any((folder / name).is_file() for name in ours):
        cause = "holds no file with the name of one of ours, such as rules/full-house.j2"
        raise InputError(f"{folder} {cause}; ours are in {BUILT_IN}")


@contextmanager
def reporting_faults(folder: Path | None) -> Iterator[None]:
    """A user's template can fail in any way, and then the error must name its file and line."""
    try:
        yield
    except HashiError:
        raise
    except Exception as error:
        if folder is None:
            raise
        if isinstance(error, TemplateSyntaxError):
            raise InputError(f"{error.filename}: line {error.lineno}: {error.message}") from None
        raise InputError(f"{_place_in(Path(folder), error)}: {error}") from None


def _place_in(folder: Path, error: Exception) -> str:
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        template = frame.f_globals.get("__jinja_template__")
        path = Path(frame.f_code.co_filename)
        if path.resolve().is_relative_to(folder.resolve()) and path.suffix == ".j2":
            return f"{path}: line {template.get_corresponding_lineno(line) if template else line}"
    return f"the templates in {folder}"
