"""A user's folder of templates, laid over ours macro by macro."""

import traceback
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, Template, TemplateSyntaxError, nodes

from hashi_tutor import templates
from hashi_tutor.errors import HashiError, InputError

BUILT_IN = Path(templates.__file__).parent

# Any rule may have these, though not every one of ours does.
SHORT_FORMS = "gist", "brief"
# The line number of our own macros among a user's, so that no fault is blamed on a line of theirs.
_OUR_LINE = 1 << 30


class Overrides(FileSystemLoader):
    """A user's macros and the rest of ours become one template, so that ours call theirs too."""

    def __init__(self, folder: Path) -> None:
        super().__init__([folder, BUILT_IN], encoding="utf-8-sig")
        self._folder = folder
        self._ours = FileSystemLoader(BUILT_IN)
        # The user's macros, by file.
        self.given: dict[str, set[str]] = {}

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        source, path, _ = self.get_source(environment, name)
        tree = environment.parse(source, name, path)
        if ours := self._our_wording(environment, name):
            kept = [node for node in ours.body if getattr(node, "name", None) not in _macros(tree)]
            tree.body[:0] = [node.set_lineno(_OUR_LINE, override=True) for node in kept]
        code = environment.compile(tree, name, path)
        return environment.template_class.from_code(environment, code, globals or {})

    def check_names(self, environment: Environment) -> None:
        """A macro that is not one of ours, and that nothing calls, is a slip that would pass in silence."""
        trees = {
            name: environment.parse(source, name, path)
            for file in sorted(self._folder.rglob("*.j2"))
            for name in [file.relative_to(self._folder).as_posix()]
            for source, path, _ in [self.get_source(environment, name)]
        }
        used = {node.name for tree in trees.values() for node in tree.find_all(nodes.Name)}
        used |= {node.attr for tree in trees.values() for node in tree.find_all(nodes.Getattr)}
        for name, tree in trees.items():
            self.given[name] = set(_macros(tree))
            if ours := self._our_wording(environment, name):
                known = [*_macros(ours), *(SHORT_FORMS if name.startswith("rules/") else ())]
                for macro in sorted(self.given[name] - used - set(known)):
                    close = get_close_matches(macro, known, 1)
                    advice = f"did you mean {close[0]}?" if close else f"ours are in {BUILT_IN / name}"
                    place = f"{self._folder / name}: line {_macros(tree)[macro]}"
                    raise InputError(f"{place}: nothing calls a macro named {macro}; {advice}")

    def _our_wording(self, environment: Environment, name: str) -> nodes.Template | None:
        """Our file of this name, if the user has one too. A page is replaced whole, so it gives None."""
        if not ((self._folder / name).is_file() and (BUILT_IN / name).is_file()):
            return None
        tree = environment.parse(self._ours.get_source(environment, name)[0])
        outputs = [node for node in tree.body if isinstance(node, nodes.Output)]
        if any(
            not isinstance(part, nodes.TemplateData) or part.data.strip() for n in outputs for part in n.nodes
        ):
            return None
        return tree


def _macros(tree: nodes.Template) -> dict[str, int]:
    """Each with its line."""
    return {node.name: node.lineno for node in tree.body if isinstance(node, nodes.Macro)}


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
        line = template.get_corresponding_lineno(line) if template else line
        if path.resolve().is_relative_to(folder.resolve()) and path.suffix == ".j2" and line != _OUR_LINE:
            return f"{path}: line {line}"
    return f"the templates in {folder}"
