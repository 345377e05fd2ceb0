"""The jobs that write an article or a lesson. Each gives its files as one zip."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from hashi_tutor.publishing.articles.lessons import lesson_files
from hashi_tutor.publishing.articles.options import Options
from hashi_tutor.publishing.articles.walkthroughs import article_files
from hashi_tutor.records.results import Walkthrough
from hashi_tutor.scenes.style import Theme


def article(record: bytes) -> bytes:
    return _zipped(article_files(Walkthrough.model_validate_json(record)))


def lesson(topic: str, theme: Theme) -> bytes:
    return _zipped(lesson_files(topic, Options(theme=theme)))


def unzipped(archive: bytes, name: str) -> bytes | None:
    with ZipFile(BytesIO(archive)) as files:
        return files.read(name) if name in files.namelist() else None


def _zipped(files: dict[str, bytes]) -> bytes:
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in files.items():
            archive.writestr(name, file, ZIP_STORED if name.endswith(".png") else ZIP_DEFLATED)
    return content.getvalue()
