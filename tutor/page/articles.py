"""The job that writes an article, and gives its files as one zip."""

from importlib.util import find_spec
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from hashi_tutor.page.questions import PuzzleQuestion
from hashi_tutor.records.results import Walkthrough


def article(question: PuzzleQuestion, record: bytes) -> bytes:
    # Not at the top, as the writing of articles would add a tenth to the engine's start.
    from hashi_tutor.publishing.articles.options import Options
    from hashi_tutor.publishing.articles.walkthroughs import article_files

    # In a browser there is no Pillow.
    options = Options(images="png" if find_spec("PIL") else "svg")
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in article_files(Walkthrough.model_validate_json(record), options).items():
            archive.writestr(name, file, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
    return content.getvalue()
