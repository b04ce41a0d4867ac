import re
from pathlib import Path

from jare_server.metrics import Metrics
from jare_server.settings import Settings

PAGE = (Path(__file__).parents[2] / "docs/operating.md").read_text()


def test_the_page_has_a_row_for_every_setting_and_no_other():
    rows = re.findall(r"^\| `JARE_(\w+)`", PAGE, re.MULTILINE)

    assert sorted(rows) == sorted(name.upper() for name in Settings.model_fields)


def test_the_page_has_a_row_for_every_metric_and_no_other():
    rows = re.findall(r"^\| `(jare_\w+?)(?:_total)?`", PAGE, re.MULTILINE)
    names = [metric.name for metric in Metrics().registry.collect()]

    assert sorted(rows) == sorted(name for name in names if name.startswith("jare_"))
