"""The names by which people and other programs know the variants."""

import re
import unicodedata

from jare_engine.variants import VARIANTS, Variant


def _key(name: str) -> str:
    """A name without case, accents or punctuation, and with one way to write "nine men's"."""
    key = re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())
    for word, digits in (("three", "3"), ("six", "6"), ("nine", "9"), ("twelve", "12")):
        key = key.replace(word, digits)
    return re.sub("m[ae]ns?morris", "mm", key)


_OTHER_NAMES = {
    "shax": ("Jare", "Jar", "Shaxda", "Somali Shax"),
    "shax-traditional": ("Traditional Shax", "Shax dhaqameed"),
    "morris9": (
        *("standard_9mm", "Mill", "Mills", "Morris", "Merels", "Merrills", "Mühle", "Muehle"),
        *("Mühlespiel", "Molenspel", "Moulin", "Jeu du moulin", "Mulino", "Molino", "Malom"),
        *("Młynek", "Dokuz taş", "Morris Sagaal Dhagax"),
    ),
    "morris12": ("Morabaraba", "Umlabalaba", "Mlabalaba", "Morris Laba-iyo-toban Dhagax"),
    "morris6": ("Morris Lix Dhagax",),
    "morris3": ("Morris Saddex Dhagax",),
}
_BY_NAME = {
    _key(name): variant
    for variant in VARIANTS.values()
    for name in (variant.id, variant.name, *_OTHER_NAMES.get(variant.id, ()))
}
# Sanmill writes "Custom" as soon as any setting, even a draw limit, is not the default.
_NO_NAME = {"custom", "standard", "fromposition", "unknown"}


def names_no_variant(tag: str) -> bool:
    return not tag.strip("?- ") or _key(tag) in _NO_NAME


def variant_named(name: str) -> Variant | None:
    return _BY_NAME.get(_key(name))
