"""How records are drawn. Drawing is above records, so the package's `__init__` fills these in."""

from collections.abc import Callable
from typing import Any

as_text: Callable[[Any], str]
for_notebook: Callable[[Any], dict[str, str]]
