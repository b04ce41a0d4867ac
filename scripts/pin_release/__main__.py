"""Runs a release, and keeps what it stored, answered and offered in tests/releases/COMMIT."""

import argparse
import asyncio
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from tests.releases.pinned import DATABASES, HERE, ROOT
from tests.support.programs import GIT

from .browser import pin_browser
from .offered import offered_by
from .sites import pin_site


def main() -> None:
    parser = argparse.ArgumentParser(prog="make pin-release", description=__doc__)
    parser.add_argument("commit", help="the release's commit or tag")
    parser.add_argument(
        "--installed", type=Path, help="a checkout of it that `make run` has run in"
    )
    arguments = parser.parse_args()
    commit = _git("rev-parse", "--short=7", f"{arguments.commit}^{{commit}}")
    with tempfile.TemporaryDirectory(prefix="jare-release-") as folder:
        checkout = (arguments.installed or Path(folder)).resolve()
        if not arguments.installed:
            _git("clone", "--quiet", "--shared", "--no-checkout", ".", folder)
            _git("-C", folder, "checkout", "--quiet", "--detach", commit)
            subprocess.run(["make", "-C", folder, "client"], check=True)
        fixtures = offered_by(checkout) | asyncio.run(_fixtures(checkout))
    for name, content in fixtures.items():
        path = HERE / commit / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=1) + "\n"
        path.write_text(text, "utf-8")
    print(f"Wrote {len(fixtures)} files in {(HERE / commit).relative_to(ROOT)}")


async def _fixtures(checkout: Path) -> dict[str, Any]:
    program = [str(checkout / ".venv/bin/jare")]
    fixtures: dict[str, Any] = {}
    moments = fixtures["moments.json"] = {}
    sites = await asyncio.gather(*(pin_site(program, database) for database in DATABASES))
    for database, site in zip(DATABASES, sites, strict=True):
        moments[database] = site.stopped_ms
        fixtures[f"{database}/site.sql"] = site.dump
        fixtures[f"{database}/reading.jsonl"] = site.reading
        fixtures[f"{database}/playing-on.jsonl"] = site.playing_on
    # The conversation is the same on each database, so one transcript of it is enough.
    moments["conversation"] = sites[0].began_ms
    fixtures["conversation.jsonl"] = sites[0].conversation
    fixtures["browser.json"] = await pin_browser(checkout, sites[0])
    return fixtures


def _git(*arguments: str) -> str:
    return subprocess.check_output([GIT.path(), *arguments], cwd=ROOT, text=True).strip()


if __name__ == "__main__":
    main()
