import random

import pytest

from jare_server.accounts.guest_names import guest_name
from jare_server.accounts.names import DELETED_NAME, account_name, name_key
from jare_server.errors import Refused


@pytest.mark.parametrize(
    "name",
    [
        "Ayaan_7",
        "bob-2",
        "Jürgen",
        "Al",
        "Cabdi Xasan",
        "Sa'diya",
        "Martin",
        "badminton",
        "محمد",
        "Иван",
        "हिन्दी",
        "山田たろう",
    ],
)
def test_ordinary_names_are_accepted(name):
    assert account_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        ("name_length", ["", "a", "a" * 31]),
        (
            "name_characters",
            ["'ab", "<b>", "-rf", "a/b", "a\u200bb", "\u3164\u3164", "a\0b"],
        ),
        ("name_scripts", ["\u0421omputer", "b\u03bfb"]),
        ("name_reserved", ["COMPUTER", "C0mputer_4", "cornputer", "Çomputer", "the_computer"]),
        (
            "name_reserved",
            ["Guest123", "guest-ab", "Adm1n", "Jare", "Swift_Oryx_42", "FormerPlayer"],
        ),
        ("name_reserved", [DELETED_NAME, "The Computer", "Ayaan admin", "Guest 7", "Ad'min"]),
        ("name_reserved", ["Gentle Oryx", "gentle  0ryx 4Z", "Gentle'Oryx'42", "GentleOryx 42 a"]),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(cause, names):
    for name in names:
        with pytest.raises(Refused) as refused:
            account_name(name)
        assert refused.value.problem.cause == cause, name


def test_names_that_look_the_same_are_one_name():
    assert name_key("JÜRGEN") == name_key("Ju\u0308rgen") != name_key("Jurgen")
    assert name_key("ape") == name_key("\u0410\u0420\u0415") == name_key("\uff41pe")
    assert name_key("Cabdi \u00a0Xasan") == name_key("cabdi_xasan")
    assert name_key("Sa\u2019diya") == name_key("Sa'diya") != name_key("Sadiya")


def test_guests_names_are_many_and_no_account_can_have_one():
    dice = random.Random(1)
    names = {guest_name(dice) for _ in range(500)}
    assert len(names) > 490
    for name in names:
        for spelling in (name, name.replace(" ", "_")):
            with pytest.raises(Refused):
                account_name(spelling)
