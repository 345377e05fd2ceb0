"""The articles on several puzzles: a folder for each, and an index."""

import re
from dataclasses import replace
from itertools import chain, count
from pathlib import PurePath

from hashi_tutor.errors import InputError
from hashi_tutor.publishing.articles.figures import FOLDER, Album
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.page import BESIDE_A_SITE, INDEX, Masthead, escaped, page_files
from hashi_tutor.words.overrides import reporting_faults
from hashi_tutor.words.voice import general_voice

_LONGEST_NAME = 40


class Collection:
    """The title, the summary and the words of the notes belong to the index."""

    def __init__(self, options: Options) -> None:
        if options.written.sections:
            raise InputError(f"{options.notes} speaks of one puzzle's steps, but several puzzles were given")
        self._options = options
        self._taken = {FOLDER}
        self._articles: dict[str, Masthead] = {}

    def place(self, source: str) -> tuple[str, Options]:
        """A new folder's name, which follows from the source's, and the options for the article in it."""
        file, _, number = source.partition("#")
        words = re.findall(r"[^\W_]+", f"{PurePath(file).stem} {number}".lower())
        stem = "-".join(words)[:_LONGEST_NAME] or "puzzle"
        names = chain([stem], (f"{stem}-{again}" for again in count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        base = self._options.image_base and f"{self._options.image_base.rstrip('/')}/{name}"
        return name, replace(self._options, notes=None, title=None, summary=None, image_base=base)

    def add(self, name: str, masthead: Masthead) -> None:
        self._articles[name] = masthead

    def index_files(self) -> dict[str, bytes]:
        options = self._options
        pages = ("", BESIDE_A_SITE) if options.front_matter else (INDEX, "index.html")
        articles = [
            (escaped(" ".join(head.title.split())), name, head.summary)
            for name, head in self._articles.items()
        ]
        with reporting_faults(options.templates):
            voice = general_voice(options.templates)
            masthead = Masthead(voice.say("article/prose", "collection_title", len(articles)))
            album = Album(voice, options)
            return page_files(voice, options, album, "collection", masthead, articles=articles, pages=pages)
