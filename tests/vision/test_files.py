"""Picture files of every kind, good and bad, and the `scan` command."""

import io
import json
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image, ImageOps

from hashi_tutor import InputError, hint, parse
from hashi_tutor.formats import add_marks, set_islands
from hashi_tutor.limits import MAX_PICTURE_BYTES
from hashi_tutor.scenes.style import PALETTES
from hashi_tutor.vision.decoding import decode
from hashi_tutor.vision.marking import mark_hint
from hashi_tutor.vision.scanning import scan
from hashi_tutor.vision.sniffing import is_picture
from tests.cli.running import run
from tests.vision.drawn import POSITION, drawn, encoded

PICTURE = drawn(radius=20)
PNG = encoded(PICTURE)


def on_glass(colour):
    image = Image.new("RGB", PICTURE.size, colour)
    image.putalpha(ImageOps.invert(PICTURE.convert("L")))
    return encoded(image)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(PICTURE.rotate(90), "JPEG", exif=exif)


def oddly_tagged(tag, kind, value):
    """Turned, and with one more tag, of a type that it should not have."""
    entries = sorted([(0x0112, 3, 1, 6), (tag, kind, 1 if kind == 5 else 8, 38)])
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + b"".join(struct.pack("<HHII", *it) for it in entries)
    return encoded(PICTURE.rotate(90), "JPEG", exif=exif + bytes(4) + value)


FILES = {
    "JPEG": lambda: encoded(PICTURE, "JPEG"),
    "WebP": lambda: encoded(PICTURE, "WEBP"),
    "animated GIF": lambda: encoded(PICTURE, "GIF", save_all=True, append_images=[PICTURE.rotate(90)]),
    "CMYK": lambda: encoded(PICTURE.convert("CMYK"), "JPEG"),
    "16 bits": lambda: encoded(Image.fromarray(np.asarray(PICTURE.convert("L")).astype(np.uint16) * 257)),
    "black on transparent": lambda: on_glass("black"),
    "white on transparent": lambda: on_glass("white"),
    "turned by EXIF": turned,
    "a maker that is a fraction": lambda: oddly_tagged(0x010F, 5, struct.pack("<II", 1, 2)),
    "a resolution that is text": lambda: oddly_tagged(0x011A, 2, b"seventy\0"),
    "EXIF that is none": lambda: encoded(PICTURE, exif=b"Exif\0\0nonsense"),
}


@pytest.mark.parametrize("content", FILES.values(), ids=FILES)
@pytest.mark.slow
def test_a_kind_of_file_is_read(content):
    assert is_picture(content()[:16])
    assert scan(content()).puzzle == POSITION


@pytest.mark.parametrize("orientation", range(10))
def test_each_orientation_is_set_upright(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = encoded(PICTURE.crop((0, 0, 120, 90)), exif=exif)
    assert np.array_equal(decode(content), ImageOps.exif_transpose(Image.open(io.BytesIO(content))))


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


BAD = {
    "export it as JPEG": b"\0\0\0\x18ftypheic" + bytes(20),
    "take a screenshot": b"%PDF-1.7\n",
    "not a PNG, JPEG": b"2.2",
    "50 megapixels": claiming(8000, 7000),
    "is 90000x90000": claiming(90000, 90000),
    "25 MB": PNG + bytes(MAX_PICTURE_BYTES),
}


@pytest.mark.parametrize("advice", BAD)
def test_a_file_that_cannot_be_read_gets_advice(advice):
    with pytest.raises(InputError, match=advice):
        scan(BAD[advice])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
@pytest.mark.parametrize("share", [0.01, 0.6])
def test_a_cut_off_file_is_refused(kind, share):
    content = encoded(PICTURE, kind)
    with pytest.raises(InputError, match="cut off"):
        scan(content[: int(len(content) * share)])


@pytest.mark.parametrize(("module", "absent"), [("scanning", {"numpy", "PIL"}), ("reading", {"PIL"})])
def test_nothing_heavy_is_loaded_before_it_is_needed(module, absent):
    script = f"import sys, hashi_tutor.vision.{module}; print(*sys.modules)"
    assert absent.isdisjoint(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_scan_prints_a_board_that_reads_back_and_draws_it(tmp_path):
    (tmp_path / "shot").write_bytes(PNG)
    ran = run("scan", tmp_path / "shot", "-o", tmp_path / "read.png")
    assert (ran.status, parse(ran.out)) == (0, POSITION)
    assert shows(Image.open(tmp_path / "read.png"), "new", (144, 96))


def test_scan_keeps_its_doubts_apart_from_the_board(tmp_path):
    misprinted = set_islands(POSITION, "C3=5")
    (tmp_path / "shot").write_bytes(encoded(drawn(misprinted)))
    ran = run("scan", tmp_path / "shot")
    assert parse(ran.out) == misprinted
    assert ran.err.startswith("Check the board: the puzzle as read has no solution")


def test_scan_never_draws_over_the_picture_itself(tmp_path):
    (tmp_path / "shot.png").write_bytes(PNG)
    assert run("scan", tmp_path / "shot.png", "-o", tmp_path / "shot.png").status == 2
    assert (tmp_path / "shot.png").read_bytes() == PNG


def test_a_bad_picture_does_not_stop_a_batch(tmp_path):
    (tmp_path / "a.png").write_bytes(PNG[:200])
    (tmp_path / "b.png").write_bytes(PNG)
    ran = run("scan", tmp_path, "--json")
    bad, good = map(json.loads, ran.out.splitlines())
    assert (ran.status, "cut off" in bad["error"], good["unsure"]) == (2, True, [])


def shows(image, colour, point):
    """Whether the colour is within a few pixels of a point of the unmarked picture."""
    x, y = (round(place * image.width / PICTURE.width) for place in point)
    near = np.asarray(image.convert("RGB"))[y - 7 : y + 8, x - 7 : x + 8]
    return bool((near == getattr(PALETTES["light"], colour)).all(2).any())


@pytest.mark.parametrize("level", [1, 4])
def test_a_hint_is_marked_as_far_as_its_level_allows(level):
    read, move = scan(PNG), hint(POSITION, level=4)
    marked = Image.open(io.BytesIO(mark_hint(PNG, read, hint(POSITION, level=level))))
    places = {spot.at: np.array([spot.x, spot.y]) for spot in read.spots}
    assert shows(marked, "cited", places[move.look[0]] + 18)
    assert shows(marked, "new", (places[move.draw[0].a] + places[move.draw[0].b]) / 2) == (level == 4)


def test_a_wrong_bridge_is_crossed_out():
    wrong = add_marks(POSITION, "A7=E7")
    content = encoded(drawn(wrong, radius=20))
    assert shows(
        Image.open(io.BytesIO(mark_hint(content, scan(content), hint(wrong, level=4)))), "fault", (144, 336)
    )
