"""Every text in the source is translated, and no translation has lost a place or a plural form."""
import os
import re
import subprocess
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "translations"

LANGUAGES = sorted(path.stem.removeprefix("gameverse_") for path in FOLDER.glob("gameverse_*.ts"))

# For each plural form, whether it stands for several counts, and so has to show the number.
# Of a language that is not here, only the last form must.
FORMS = {"en": [False, True], "es": [False, True], "ar": [False, False, False, True, True, True]}


def messages_in(path):
    return {
        (context.findtext("name"), message.findtext("source")): message
        for context in ElementTree.parse(path).findall("context")
        for message in context.findall("message")
    }


def places_in(text):
    return set(re.findall(r"%L?[1-9]|\{[A-Z][A-Za-z0-9+ ]*\}", text))


def fault_of(message, language):
    source, translation = message.findtext("source"), message.find("translation")
    is_plural = message.get("numerus") == "yes"
    forms = [form.text or "" for form in (translation if is_plural else [translation])]
    if translation.get("type") is not None or not all(forms):
        return "unfinished"
    if any(places_in(form) != places_in(source) for form in forms):
        return "places"
    if not is_plural:
        return "count" if re.search("%L?n", forms[0]) else None
    wanted = FORMS.get(language, [False] * (len(forms) - 1) + [True])
    if len(forms) != len(wanted):
        return "forms"
    count = "%L?n" if language == "en" else "%Ln"
    shown = [re.search(count, form) for form, shows in zip(forms, wanted) if shows]
    return None if all(shown) else "count"


@pytest.fixture(scope="module")
def in_source(tmp_path_factory):
    path = tmp_path_factory.mktemp("texts") / "texts.ts"
    subprocess.run([*os.environ["COLLECT_TEXTS"].split("|"), "-ts", path], check=True)
    return messages_in(path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_file_has_the_texts_of_the_source(language, in_source):
    wanted = {
        key for key, message in in_source.items() if language != "en" or message.get("numerus")
    }
    assert len(wanted) > 10
    assert set(messages_in(FOLDER / f"gameverse_{language}.ts")) == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_translation_is_whole(language):
    messages = messages_in(FOLDER / f"gameverse_{language}.ts")
    faults = {key: fault_of(message, language) for key, message in messages.items()}
    assert {key: fault for key, fault in faults.items() if fault} == {}


def test_no_sentence_is_left_in_english():
    for (_, source), message in messages_in(FOLDER / "gameverse_ar.ts").items():
        if re.search(r"\b[a-z]{3,} [a-z]{3,}\b", source):
            assert re.search("[\u0621-\u064a]", "".join(message.find("translation").itertext()))


@pytest.mark.parametrize("translation, fault", [
    ('<translation type="unfinished">%1 y %2</translation>', "unfinished"),
    ("<translation></translation>", "unfinished"),
    ("<translation>%1 y</translation>", "places"),
    ("<translation>%2 y %1</translation>", None),
])
def test_a_fault_is_found(translation, fault):
    message = f"<message><source>%1 and %2</source>{translation}</message>"
    assert fault_of(ElementTree.fromstring(message), "es") == fault


@pytest.mark.parametrize("forms, fault", [
    (["una", "%Ln cosas"], None), (["%Ln cosa"], "forms"), (["una", "cosas"], "count"),
])
def test_a_fault_in_a_plural_is_found(forms, fault):
    written = "".join(f"<numerusform>{form}</numerusform>" for form in forms)
    message = (f'<message numerus="yes"><source>%n thing(s)</source>'
               f"<translation>{written}</translation></message>")
    assert fault_of(ElementTree.fromstring(message), "es") == fault
