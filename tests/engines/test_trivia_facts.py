"""The quiz questions that have a Check, `KIND SUBJECT`, against published reference data."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest

from reference_facts import KINDS, MissingPackage

QUESTIONS = Path(__file__).resolve().parents[2] / "engines/games/trivia/questions"


def read(file):
    lines = file.read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


CATEGORIES = {file.stem: read(file) for file in sorted(QUESTIONS.glob("*.tsv"))}
CHECKED = [pytest.param(row, id=f"{name}: {row['Check']}")
           for name, rows in CATEGORIES.items() for row in rows if row["Check"]]


def faults(row):
    kind, _, subject = row["Check"].partition(" ")
    if kind not in KINDS:
        return [f"unknown kind {kind}"]
    if not subject or not re.search(rf"\b{re.escape(subject)}\b", row["Question"]):
        return [f"the question does not mention {subject}"]
    wrong = [row[f"Wrong {number}"] for number in (1, 2, 3)]
    try:
        found = [] if KINDS[kind](subject, row["Answer"]) else [f"{row['Answer']} is wrong"]
        return found + [f"{choice} is right" for choice in wrong if KINDS[kind](subject, choice)]
    except MissingPackage as missing:
        pytest.skip(str(missing))
    except LookupError as unknown:
        return [f"no data for {unknown.args[0]}"]


def test_there_are_questions_to_check():
    assert CHECKED


@pytest.mark.parametrize("row", CHECKED)
def test_the_data_bear_out_the_answer_and_no_other_choice(row):
    assert faults(row) == []


@pytest.mark.parametrize("category", CATEGORIES)
def test_no_kind_covers_more_than_a_tenth_of_a_category(category):
    rows = CATEGORIES[category]
    kinds = Counter(row["Check"].split()[0] for row in rows if row["Check"])
    assert [kind for kind, count in kinds.items() if count * 10 > len(rows)] == []


@pytest.mark.parametrize("change, expected", [
    ({}, []),
    ({"Answer": "Peso"}, ["Peso is wrong"]),
    ({"Answer": "Won", "Wrong 1": "Yen"}, ["Won is wrong", "Yen is right"]),
    ({"Wrong 3": "Rupeee"}, ["no data for Rupeee"]),
    ({"Check": "currency India"}, ["the question does not mention India"]),
    ({"Check": "money Japan"}, ["unknown kind money"]),
])
def test_a_wrong_row_is_caught(change, expected):
    row = {"Question": "Which currency would you spend in Japan?", "Answer": "Yen",
           "Wrong 1": "Won", "Wrong 2": "Baht", "Wrong 3": "Rupee", "Check": "currency Japan"}
    assert faults(row | change) == expected
