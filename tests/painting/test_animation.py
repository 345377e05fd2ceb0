import pytest
from PIL import Image, ImageSequence

from hashi_tutor.errors import InputError
from hashi_tutor.painting.animation import FRAME_MILLISECONDS, LAST_FRAME_MILLISECONDS, to_animation
from hashi_tutor.scenes.scene import Scene, Span
from hashi_tutor.scenes.style import Style
from tests.painting.pixels import LIGHT, drawn, opened
from tests.scenes.boards import grid

PUZZLE = grid("2.1", "...", "1..")
SCENES = [
    Scene(puzzle=PUZZLE),
    Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", new=1),), caption="A taller frame"),
    Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", known=1), Span(a="A1", b="A3", new=1))),
    Scene(puzzle=PUZZLE, spans=(Span(a="A1", b="C1", known=1), Span(a="A1", b="A3", new=1))),
]


@pytest.mark.parametrize("style", [LIGHT, Style("dark"), Style("print")], ids=lambda style: style.theme)
@pytest.mark.parametrize("format", ["png", "gif"])
def test_each_frame_plays_back_as_its_scene(format, style):
    animation = opened(to_animation(iter(SCENES), style, format))
    assert (animation.format, animation.info["loop"]) == (format.upper(), 0)
    assert animation.size == drawn(SCENES[1]).size
    durations = []
    for frame, scene in zip(ImageSequence.Iterator(animation), SCENES, strict=True):
        expected = Image.new("RGB", animation.size, style.palette.paper)
        expected.paste(drawn(scene, style))
        assert frame.convert("RGB").tobytes() == expected.tobytes()
        durations.append(frame.info["duration"])
    assert durations == [FRAME_MILLISECONDS] * 3 + [LAST_FRAME_MILLISECONDS]


@pytest.mark.parametrize("format", ["png", "gif"])
def test_only_what_changes_is_stored(format):
    once, often = (len(to_animation([SCENES[0]] * count, LIGHT, format)) for count in (1, 20))
    assert often < 2 * once


def test_no_scenes_and_unknown_formats_are_refused():
    with pytest.raises(InputError, match="at least one"):
        to_animation([], LIGHT, "gif")
    with pytest.raises(InputError, match="webp"):
        to_animation(SCENES, LIGHT, "webp")
