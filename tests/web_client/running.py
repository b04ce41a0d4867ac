"""Runs the client's modules in Node.js, with no browser."""

import json
import subprocess
from pathlib import Path

from scripts.web_client import node_program

CLIENT = Path(__file__).parents[2] / "web_client"
RUN_BUNDLED = """
    import { readFileSync } from "node:fs";
    import { buildSync } from "esbuild";
    const { contents, input } = JSON.parse(readFileSync(0, "utf8"));
    const options = { stdin: { contents, resolveDir: "." }, bundle: true, format: "esm" };
    const [bundle] = buildSync({ ...options, write: false }).outputFiles;
    const module = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
    console.log(JSON.stringify(input.map(module.default)));
"""


def node(script, stdin=""):
    command = [node_program(), "--input-type=module", "--eval", script]
    done = subprocess.run(
        command, cwd=CLIENT, input=stdin, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def each_in_client(source, items):
    """Map the default export of `source`, which may import the client's modules, over `items`."""
    return node(RUN_BUNDLED, json.dumps({"contents": source, "input": items}))
