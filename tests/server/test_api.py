import json

import pytest

import hashi_tutor
from hashi_tutor import generator
from hashi_tutor.server.descriptions import FIELDS
from tests.page import boards


def as_json(record):
    return record.model_dump(mode="json")


@pytest.mark.parametrize("name", ["solve", "hint", "check", "rate"])
@pytest.mark.parametrize("puzzle", [boards.SMALL, boards.WEB, boards.MISTYPED], ids=["grid", "web", "none"])
def test_each_route_gives_the_record_of_its_command(client, name, puzzle):
    answer = client.post(f"/api/{name}", json={"puzzle": puzzle})
    assert answer.status_code == 200
    assert answer.json() == as_json(getattr(hashi_tutor, name)(hashi_tutor.parse(puzzle)))


def test_a_puzzle_may_be_a_record_or_a_matrix(client):
    record = as_json(hashi_tutor.parse(boards.SMALL))
    for puzzle in (record, [[4, 0, 4, 0, 1], [0, 0, 0, 0, 0], [3, 0, 3, 0, 1]]):
        assert client.post("/api/check", json={"puzzle": puzzle}).json()["puzzle"] == record


def test_a_hint_takes_marks_a_level_and_a_cap(client):
    def hint(**fields):
        return client.post("/api/hint", json={"puzzle": boards.SMALL, **fields}).json()

    assert hint(marks="E1-E3")["wrong"] == [{"a": "E1", "b": "E3", "min": 1, "max": 2}]
    assert hint(level=1)["rule"] is None
    assert len(hint(all_moves=True)["moves"]) > 1
    assert hint(max_bridges=3)["puzzle"]["max_bridges"] == 3


def test_generate_and_rules_match_the_library(client):
    made = client.post("/api/generate", json={"width": 7, "height": 6, "level": "easy", "seed": 5})
    assert made.json() == as_json(generator.generate(7, 6, level="easy", seed=5))
    assert client.get("/api/rules").json() == list(map(as_json, hashi_tutor.list_rules()))


def test_running_out_of_time_is_an_answer(client):
    answer = client.post("/api/solve", json={"puzzle": boards.NEEDS_WHAT_IF, "time_limit": 0})
    assert (answer.status_code, answer.json()["stopped"]) == (200, "time")


@pytest.mark.parametrize(
    ("route", "body", "message"),
    [
        ("hint", {}, "puzzle is missing"),
        ("hint", [], "the body must be a JSON object"),
        ("hint", {"puzzle": 7}, "puzzle: expected text"),
        ("hint", {"puzzle": ""}, "the input is empty"),
        ("hint", {"puzzle": "1.1\n1.\ud800"}, "U+D800"),
        ("hint", {"puzzle": "1.1", "levle": 2}, "there is no field 'levle'"),
        ("hint", {"puzzle": "1.1", "level": 9}, "1, 2, 3 or 4"),
        ("hint", {"puzzle": "1.1", "level": "2"}, "level: expected a valid integer"),
        ("hint", {"puzzle": "1.1", "marks": "A1-Z9"}, "there is no island at Z9"),
        ("rate", {"puzzle": "1.1", "input_format": "xls"}, "there is no format 'xls'"),
        ("rate", {"puzzle": "1.1", "time_limit": -1}, "time_limit: expected"),
        ("rate", {"puzzle": "1.1", "time_limit": float("nan")}, "time_limit: expected"),
        ("generate", {"width": 7, "height": 7000}, "the height must be"),
        ("generate", {"width": 7, "height": 7, "rule": "parrity"}, "did you mean parity"),
        ("generate", {"width": 7, "height": 7, "time_limit": 0}, "found no 7x7 puzzle"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(client, route, body, message):
    headers = {"content-type": "application/json"}
    answer = client.post(f"/api/{route}", content=json.dumps(body), headers=headers)
    assert answer.status_code == 422
    assert answer.json().keys() == {"format", "error"}
    assert message in answer.json()["error"]


def test_a_puzzle_is_never_a_path_or_an_address(client, address, tmp_path):
    file = tmp_path / "puzzle.txt"
    file.write_text("1.1")
    for puzzle in (str(file), file.as_uri(), f"{address}api/rules"):
        assert client.post("/api/check", json={"puzzle": puzzle}).status_code == 422


def test_the_description_lists_the_promised_routes_and_no_others(client):
    description = client.get("/openapi.json").json()
    names = "solve", "hint", "check", "rate", "generate", "rules"
    assert set(description["paths"]) == {f"/api/{name}" for name in names}
    schemas = description["components"]["schemas"]
    assert {"Walkthrough", "Hint", "Step", "Link", "Failure"} <= schemas.keys()
    common = {"puzzle", "marks", "input_format", "max_bridges", "time_limit"}
    assert schemas["HintQuestion"]["properties"].keys() == common | {"level", "all_moves", "path", "doubtful"}
    for path, methods in description["paths"].items():
        if "post" in methods:
            name = methods["post"]["requestBody"]["content"]["application/json"]["schema"]["$ref"]
            example = schemas[name.rpartition("/")[2]]["examples"][0]
            assert client.post(path, json=example).status_code == 200


def test_every_field_is_described_and_no_description_is_left_over(client):
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    fields = {
        f"{record}.{name}": field.get("description")
        for record, schema in schemas.items()
        for name, field in schema.get("properties", {}).items()
    }
    assert [name for name, words in fields.items() if not words] == [], "add to server/descriptions.py"
    assert [name for name, words in FIELDS.items() if words not in fields.values()] == []
