"""The five rules of the game, each as a legal picture and an illegal one."""

from typing import NamedTuple

from hashi_tutor import formats
from hashi_tutor.publishing.articles.figures import Album
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.page import Masthead, page_files, pictures
from hashi_tutor.scenes.scene import Scene, Span, Spot
from hashi_tutor.words.voice import Voice


class _Contrast(NamedTuple):
    rows: str
    # Bridges, as "A1 C1 2". A "!" marks one that is at fault.
    legal: str
    illegal: str
    faulty_islands: str = ""
    shaded: str = ""


_CONTRASTS = {
    "straight": _Contrast("2.1\n...\n1..", "A1 C1 1, A1 A3 1", "A1 A3 1, C1 A3 1 !"),
    "crossing": _Contrast(
        "..1.2\n.....\n1...3\n.....\n..1.2",
        "C1 E1 1, E1 E3 1, A3 E3 1, E3 E5 1, C5 E5 1",
        "C1 C5 1 !, E1 E3 1, A3 E3 1 !, E3 E5 1",
    ),
    "double": _Contrast("3.4\n...\n1.2", "A1 C1 2, A1 A3 1, C1 C3 2", "A1 C1 3 !, C1 C3 1, A3 C3 1"),
    "numbers": _Contrast("3.4\n...\n1.2", "A1 C1 2, A1 A3 1, C1 C3 2", "A1 C1 1, A1 A3 1, C1 C3 2", "A1 C1"),
    "network": _Contrast(
        "2.2\n...\n2.2", "A1 C1 1, A1 A3 1, C1 C3 1, A3 C3 1", "A1 C1 2, A3 C3 2", shaded="A1 C1"
    ),
}


def basics_files(options: Options) -> dict[str, bytes]:
    voice = Voice(formats.parse(_CONTRASTS["straight"].rows), options.templates)
    album = Album(voice, options)
    figures = {}
    for key, contrast in _CONTRASTS.items():
        puzzle = formats.parse(contrast.rows)
        spots = [Spot(at=at, fault=True) for at in contrast.faulty_islands.split()]
        spots += [Spot(at=at, shaded=True) for at in contrast.shaded.split()]
        allowed, fault = voice.say("captions", "legal"), voice.say("captions", "illegal", key)
        legal = Scene(puzzle=puzzle, spans=_spans(contrast.legal), caption=allowed)
        illegal = Scene(puzzle=puzzle, spans=_spans(contrast.illegal), spots=tuple(spots), caption=fault)
        figures[key] = album.add([legal, illegal], voice.say("article/alt", "contrast", fault))
    title = voice.say("article/prose", "basics_title")
    pages = page_files(voice, options, album, "basics", Masthead(title), figures=figures)
    return pictures(pages, album) | pages


def _spans(bridges: str) -> tuple[Span, ...]:
    words = map(str.split, bridges.split(","))
    return tuple(Span(a=a, b=b, known=int(count), fault=bool(fault)) for a, b, count, *fault in words)
