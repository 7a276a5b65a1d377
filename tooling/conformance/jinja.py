"""Reads a JSON list of samples, and writes the text that Jinja gives for each, or null where it fails."""

import json
import signal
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
    # A loop that appends to its own list never ends.
    signal.setitimer(signal.ITIMER_VIRTUAL, 1)
    try:
        return environment.from_string(sample["template"]).render(sample["values"])
    except Exception:
        return None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def give_up(_signal, _frame):
    raise TimeoutError


signal.signal(signal.SIGVTALRM, give_up)
warnings.simplefilter("ignore")
json.dump([render(sample) for sample in json.load(sys.stdin.buffer)], sys.stdout)
