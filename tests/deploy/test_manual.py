"""The manual names what a site really has, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from jare_server.runtime.metrics import Metrics
from jare_server.runtime.settings import Settings

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SETTINGS = (ROOT / "docs/settings.md").read_text()
MONITORING = (ROOT / "docs/monitoring.md").read_text()


def test_there_is_a_row_for_every_setting_and_no_other():
    rows = re.findall(r"^\| `JARE_(\w+)`", SETTINGS, re.MULTILINE)

    assert sorted(rows) == sorted(name.upper() for name in Settings.model_fields)


def test_there_is_a_row_for_every_metric_and_no_other():
    rows = re.findall(r"^\| `(jare_\w+?)(?:_total)?`", MONITORING, re.MULTILINE)
    names = [metric.name for metric in Metrics().registry.collect()]

    assert sorted(rows) == sorted(name for name in names if name.startswith("jare_"))


async def test_every_public_route_is_served(site, clients):
    def route(method, path):
        return method.upper(), re.sub(r"\{\w+\}", "{}", path)

    listed = re.findall(r"`([A-Z]+) (/api/\S+)`", (ROOT / "docs/api.md").read_text())
    paths = (await clients.anonymous(site.url).get("/openapi.json"))["paths"]
    served = {route(method, path) for path, methods in paths.items() for method in methods}

    assert listed
    assert {route(*pair) for pair in listed} <= served


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], name
