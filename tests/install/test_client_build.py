"""scripts/web_client.py, on a client so small that its build is a copy."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

BUILD = """
import fs from "node:fs";
const bundle = "../server/jare_server/web/static";
fs.mkdirSync(bundle, { recursive: true });
fs.copyFileSync("page.html", `${bundle}/index.html`);
console.log("built");
"""


@pytest.fixture
def project(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(Path(__file__).parents[2] / "scripts/web_client.py", tmp_path / "scripts")
    client = tmp_path / "web_client"
    client.mkdir()
    (client / "package.json").write_text(json.dumps({"scripts": {"build": "node build.mjs"}}))
    (client / "package-lock.json").write_text(json.dumps({"lockfileVersion": 3, "packages": {}}))
    (client / "build.mjs").write_text(BUILD)
    (client / "page.html").write_text("first")
    return tmp_path


def build(project):
    command = [sys.executable, project / "scripts/web_client.py", "build"]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_client_is_rebuilt_only_when_its_source_or_its_bundle_has_changed(project):
    bundled = project / "server/jare_server/web/static/index.html"
    assert "built" in build(project).stdout
    assert build(project).stdout == ""

    (project / "web_client/page.html").write_text("second")
    build(project)
    assert bundled.read_text() == "second"

    bundled.unlink()
    build(project)
    assert bundled.read_text() == "second"


def test_a_failed_build_fails_again_and_is_not_taken_for_done(project):
    (project / "web_client/page.html").unlink()

    for result in (build(project), build(project)):
        assert result.returncode == 1
        assert "`npm run --silent build` failed" in result.stderr
