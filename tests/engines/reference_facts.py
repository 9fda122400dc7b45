"""Facts from Debian's iso-codes, unicode-cldr-core and bodr, for checking quiz questions.

KINDS maps the first word of a question's Check to a function that says whether the data bear out
one choice for the subject. A country, unit or other name that the data lack raises LookupError,
so that a misspelt choice does not pass as a wrong one.
"""

import json
import math
import re
from fractions import Fraction
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

PACKAGES = {
    "iso-codes": Path("/usr/share/iso-codes/json"),
    "unicode-cldr-core": Path("/usr/share/unicode/cldr/common"),
    "bodr": Path("/usr/share/bodr"),
}


class MissingPackage(Exception):
    pass


def data_file(package, name):
    if not PACKAGES[package].is_dir():
        raise MissingPackage(f"the Debian package {package} is not installed")
    return PACKAGES[package] / name


@cache
def iso(standard):
    return json.loads(data_file("iso-codes", f"iso_{standard}.json").read_bytes())[standard]


@cache
def cldr(name):
    return ElementTree.parse(data_file("unicode-cldr-core", f"{name}.xml"))


def supplemental(path):
    return cldr("supplemental/supplementalData").findall(path)


def some(found, name):
    if not found:
        raise LookupError(name)
    return found


# Countries and languages

def code(tag, name):
    """CLDR's code for the territory, language or script with this English name."""
    nodes = cldr("main/en").findall(f"localeDisplayNames/*/{tag}")
    return some([node.get("type") for node in nodes if node.text == name], name)[0]


def iso_country(name):
    return some([row["alpha_2"] for row in iso("3166-1")
                 if name in (row["name"], row.get("common_name"))], name)[0]


def contains(region, territory):
    groups = supplemental(f"territoryContainment/group[@type='{region}']")
    parts = [part for group in groups if not group.get("status")
             for part in group.get("contains").split()]
    return territory in parts or any(contains(part, territory) for part in parts)


def continent(country, choice):
    return contains(code("territory", choice), code("territory", country))


def country_in(region, choice):
    return continent(choice, region)


def currency(country, choice):
    """The choice is the last word of the currency's name: Yen for the Japanese Yen."""
    named = {node.get("type") for node in cldr("main/en").findall("numbers/currencies/currency")
             if node.findtext("displayName").split()[-1] == choice}
    used = supplemental(f"currencyData/region[@iso3166='{code('territory', country)}']/currency")
    return bool(some(named, choice) & {node.get("iso4217") for node in used
                                       if not node.get("to") and node.get("tender") != "false"})


def language(country, choice):
    spoken = supplemental(f"territoryInfo/territory[@type='{code('territory', country)}']/*")
    return code("language", choice) in {
        node.get("type") for node in spoken
        if node.get("officialStatus") in ("official", "de_facto_official")}


def script(tongue, choice):
    entries = supplemental(f"languageData/language[@type='{code('language', tongue)}']")
    return code("script", choice) in {name for node in entries if not node.get("alt")
                                      for name in node.get("scripts", "").split()}


def city(name, choice):
    """CLDR describes each time zone as "City, Country"."""
    places = [node.get("description").split(", ") for node in cldr("bcp47/timezone").iter("type")]
    countries = some([place[-1] for place in places if place[0] == name], name)
    return code("territory", choice) in {code("territory", country) for country in countries}


def subdivision(name, choice):
    """ISO has the local names (Bayern); CLDR is asked only for an English one (Bavaria)."""
    codes = [row["code"] for row in iso("3166-2") if row["name"] == name] or [
        node.get("type") for node in cldr("subdivisions/en").iter("subdivision")
        if node.text == name]
    return code("territory", choice) in {found[:2].upper() for found in some(codes, name)}


def former_name(name, choice):
    """A withdrawn country's four-letter code ends in the code of its successor."""
    codes = [row["alpha_4"] for row in iso("3166-3") if row["name"].split(",")[0] == name]
    return iso_country(choice) == some(codes, name)[0][2:]


# Elements

FAMILIES = {"noble gas": "Noblegas", "halogen": "Halogen", "alkaline earth metal": "Alkaline_Earth"}


@cache
def elements():
    atoms = ElementTree.parse(data_file("bodr", "elements.xml")).findall("{*}atom")
    return [{node.get("dictRef").removeprefix("bo:"): node.get("value", node.text) for node in atom}
            for atom in atoms]


def element(value, field="name"):
    return some([row for row in elements() if row[field].lower() == value.lower()], value)[0]


def element_symbol(name, choice):
    return element(name) is element(choice, "symbol")


def symbol_element(symbol, choice):
    return element_symbol(choice, symbol)


def element_number(name, choice):
    return int(element(name)["atomicNumber"]) == int(choice)


def number_element(number, choice):
    return element_number(choice, number)


def element_family(family, choice):
    return element(choice)["family"] == FAMILIES[family]


def name_origin(word, choice):
    return word.lower() in re.findall(r"\w+", element(choice)["nameOrigin"].lower())


def discoverer(name, choice):
    """By surname alone, since the data mostly give initials."""
    people = element(name)["discoverers"].split(";")
    return choice.split()[-1] in {re.split(r"[ .-]", person)[-1] for person in people}


def liquid_at(temperature, choice):
    row = element(choice)
    return float(row["meltingpoint"]) < kelvins(temperature) < float(row["boilingpoint"])


# Units

POWERS = {"thousand": 3, "million": 6, "billion": 9, "trillion": 12, "quadrillion": 15}


def units(tag, attribute):
    return {node.get(attribute): node for node in cldr("supplemental/units").iter(tag)}


def unit(name):
    return units("convertUnit", "source")[name.lower().replace("metre", "meter")]


def evaluate(formula):
    """In CLDR's formulas * binds tighter than /, so a/b*c is a/(b*c)."""
    constants = units("unitConstant", "constant")
    above, _, below = formula.replace(" ", "").partition("/")

    def product(terms):
        return math.prod(evaluate(constants[term].get("value")) if term in constants
                         else Fraction(term) for term in terms.split("*"))

    return product(above) / product(below or "1")


def in_base_unit(amount, name):
    node = unit(name)
    return Fraction(amount) * evaluate(node.get("factor", "1")) + evaluate(node.get("offset", "0"))


def kelvins(temperature):
    """Reads, for example, "20 degrees Celsius"."""
    amount, *_, scale = temperature.split()
    return in_base_unit(amount, scale)


def in_fahrenheit(temperature, choice):
    return in_base_unit(choice, "fahrenheit") == kelvins(temperature)


def conversion(phrase, choice):
    """The phrase runs from one unit to the other, as in "bits make one byte"."""
    plural, *_, whole = phrase.split()
    part = plural.removesuffix("s")
    return (unit(part).get("baseUnit") == unit(whole).get("baseUnit")
            and in_base_unit(choice.replace(",", ""), part) == in_base_unit(1, whole))


def unit_of(quantity, choice):
    measured = units("unitQuantity", "baseUnit")[unit(choice).get("baseUnit")].get("quantity")
    return measured.removeprefix("electric-") == quantity.lower().replace(" ", "-")


def prefix(name, choice):
    """The choice is in words: "One million" or "One millionth"."""
    word = choice.removeprefix("One ")
    power = -POWERS[word.removesuffix("th")] if word.endswith("th") else POWERS[word]
    path = f"units/unitLength[@type='long']/compoundUnit[@type='10p{power}']/unitPrefixPattern"
    return some(cldr("main/en").findtext(path), choice) == name + "{0}"


KINDS = {check.__name__.replace("_", "-"): check for check in (
    city, continent, country_in, currency, former_name, language, script, subdivision,
    discoverer, element_family, element_number, element_symbol, liquid_at, name_origin,
    number_element, symbol_element, conversion, in_fahrenheit, prefix, unit_of)}
