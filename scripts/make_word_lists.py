#!/usr/bin/env python3
"""Writes the word lists of Subwords from Debian's package scowl, and copies its licence."""

import argparse
import re
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

WORDS_FOLDER = Path(__file__).resolve().parent.parent / "engines/games/subwords/words"
# The files named *-words hold no names or contractions. From size 70 they have some abbreviations.
SPELLINGS = ["english", "american", "british", "british_z"]
VARIANT_SPELLINGS = ["variant_1", "british_variant_1"]
SIZES = {"everyday": [10, 20], "common": [35], "rare": [40, 50, 55, 60, 70]}
ACCEPTED_SIZES = [size for sizes in SIZES.values() for size in sizes]
ENDINGS = ["s", "es", "ed", "ing", "ings", "er", "ers", "est", "y", "ies", "ier", "iest", "ish"]
ENDINGS += ["ly", "ily", "ness", "iness"]
PLAYABLE = re.compile("[a-z]{3,}")


def read_words(files: Iterable[Path]) -> set[str]:
    return {word for file in files for word in file.read_text(encoding="utf-8").split()}


def scowl_words(
    scowl: Path, spellings: list[str], sizes: list[int], kind: str = "words"
) -> set[str]:
    files = (scowl / f"{spelling}-{kind}.{size}" for spelling in spellings for size in sizes)
    return set(filter(PLAYABLE.fullmatch, read_words(file for file in files if file.exists())))


def forms_of(stem: str) -> set[str]:
    """More than English has: a form that is no word does no harm."""
    bases = {stem, stem + stem[-1]}
    forms = {stem} | {base + ending for base in bases for ending in ENDINGS}
    if stem[-1] in "ey":
        forms |= {stem[:-1] + ending for ending in ENDINGS if ending[0] in "ei"}
    if stem[-1] == "y":
        forms.add(stem[:-1] + "ied")
    return forms


def inflections_of(word: str) -> set[str]:
    """The regular ones, as if it were both a noun and a verb."""
    if word.endswith("e"):
        return {word + "s", word + "d", word[:-1] + "ing"}
    if re.search("[^aeiou]y$", word):
        return {word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    plural = word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    stem = word + word[-1] if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word) else word
    return {plural, stem + "ed", stem + "ing"}


def missing_bases(scowl: Path, accepted: set[str]) -> set[str]:
    """SCOWL has "apps" as a word, but "app" only as an abbreviation, and other bases at size 80."""
    unexplained = accepted.difference(*map(inflections_of, accepted))
    candidates = scowl_words(scowl, SPELLINGS, [80])
    candidates |= scowl_words(scowl, SPELLINGS, ACCEPTED_SIZES, "abbreviations")
    return {word for word in candidates if inflections_of(word) & unexplained}


def words_matching(rule: dict[str, str], candidates: set[str]) -> set[str]:
    parts = rule["containing"].split()
    part = re.compile("|".join(parts))
    found = set(filter(part.search, candidates))
    for stem in rule["stems"].split() + parts:
        found |= forms_of(stem)
    return found - set(rule["innocent"].split())


def make_lists(scowl: Path) -> dict[str, set[str]]:
    exceptions = tomllib.loads((WORDS_FOLDER / "exceptions.toml").read_text(encoding="utf-8"))
    every_word = {word.lower() for word in read_words(scowl.iterdir())}
    every_word = set(filter(PLAYABLE.fullmatch, every_word))
    tiers = {name: scowl_words(scowl, SPELLINGS, sizes) for name, sizes in SIZES.items()}
    variants = scowl_words(scowl, VARIANT_SPELLINGS, ACCEPTED_SIZES)
    barred = words_matching(exceptions["barred"], every_word)
    accepted = variants.union(*tiers.values(), exceptions["added"]["words"].split()) - barred
    accepted |= missing_bases(scowl, accepted)
    accepted -= set(exceptions["abbreviations"]["words"].split())
    demoted = set(exceptions["rare"]["words"].split())

    # Each word goes to the first of these that has it.
    claims = {
        "barred": barred,
        "unoffered": words_matching(exceptions["unoffered"], every_word) & accepted,
        "everyday": tiers["everyday"] - demoted,
        "common": tiers["common"] - demoted,
        "rare": accepted,
    }
    lists: dict[str, set[str]] = {}
    for name, words in claims.items():
        lists[name] = words.difference(*lists.values())
    return lists


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=WORDS_FOLDER)
    output = parser.parse_args().output
    scowl = Path("/usr/share/dict/scowl")
    if not scowl.is_dir():
        sys.exit(f"{scowl} is missing. Install the package scowl.")
    for name, words in make_lists(scowl).items():
        (output / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)))
        print(f"{name}: {len(words)} words")
    (output / "SCOWL-LICENSE").write_bytes(Path("/usr/share/doc/scowl/copyright").read_bytes())


if __name__ == "__main__":
    main()
