"""Only the policy decides anything by how a game came about."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[3]
COMPARISON = re.compile(r"""\bsource(?: [!=]==? "| (?:not )?in \("|\.(?:in_|not_in)\([(\[]")""")


def test_no_other_code_compares_a_games_source():
    client = (
        p for p in (ROOT / "web_client").iterdir() if p.name not in ("node_modules", "compat")
    )
    files = [*(ROOT / "server").rglob("*.py"), *(f for p in client for f in p.rglob("*.ts*"))]
    assert {"policy.py", "opponents.ts"} <= {file.name for file in files}
    found = [file.name for file in files if COMPARISON.search(file.read_text())]
    assert not found, "Add a field to games/policy.py, and ask that, or net/opponents.ts"
