"""Reads a JSON list of samples, and writes the text that Jinja gives for each, or null where it fails."""

import json
import sys
import warnings

from jinja2 import DictLoader, Environment


def render(sample):
    options = sample["jinja"]
    environment = Environment(
        loader=DictLoader(sample["files"]),
        extensions=["jinja2.ext.do"],
        trim_blocks=options["trimBlocks"],
        lstrip_blocks=options["lstripBlocks"],
        keep_trailing_newline=options["keepTrailingNewline"],
    )
    try:
        return environment.from_string(sample["template"]).render(sample["values"])
    except Exception:
        return None


warnings.simplefilter("ignore")
json.dump([render(sample) for sample in json.load(sys.stdin.buffer)], sys.stdout)
