"""The pages about the rules, the library and records say what the code does."""

import doctest
import re
from pathlib import Path
from typing import get_args

import pytest

import jare_engine
from jare_engine import VARIANTS, IllegalCause, NotationCause, Reason, records

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_library_examples_run():
    outcome = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0
    assert outcome.failed == 0


def test_the_example_record_is_what_the_writer_writes():
    example = re.search(r"```pgn\n(.*?)```", page("records.md"), re.DOTALL)[1]
    (record,) = records.read_records(example)
    assert records.write_record(record) == example + "\n"


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("rules.md", (*VARIANTS, *get_args(Reason))),
        ("library.md", (*get_args(IllegalCause), *get_args(NotationCause))),
        ("records.md", get_args(records.RecordCause)),
    ],
)
def test_every_public_key_is_listed(name, keys):
    assert [key for key in keys if f"`{key}`" not in page(name)] == []


@pytest.mark.parametrize("package", [jare_engine, records])
def test_every_exported_name_is_in_the_manual(package):
    manual = page("library.md") + page("records.md")
    assert [name for name in package.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_the_stated_limits_are_the_real_ones():
    stated = dict(re.findall(r"`(MAX_\w+)` \| ([\d,]+)", page("records.md")))
    assert stated == {n: f"{getattr(records, n):,}" for n in records.__all__ if n[:4] == "MAX_"}
