"""The command line of tools/capture/run."""

import argparse
import importlib
import pkgutil
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import games
from harness.fixtures import capture
from harness.originals import match_sources
from harness.source import CaptureError, Settings, Source

FIXTURES = Path(__file__).resolve().parents[3] / "fixtures"


def known_games() -> dict[str, Sequence[Source]]:
    return {
        module.name: importlib.import_module(f"games.{module.name}").SOURCES
        for module in pkgutil.iter_modules(games.__path__)
    }


def main(catalogue: Mapping[str, Sequence[Source]], arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="tools/capture/run", description="Dump a game's generators from your own original."
    )
    parser.add_argument("game", choices=sorted(catalogue))
    parser.add_argument("originals", nargs="+", type=Path, help="files, or folders to search")
    parser.add_argument("--fixtures", type=Path, default=FIXTURES, help="the folder to write to")
    parser.add_argument("--mame", help="the MAME program, if it is not on PATH")
    parser.add_argument(
        "--timeout",
        type=float,
        default=Settings.timeout,
        help="seconds of silence after which the original counts as hung",
    )
    options = parser.parse_args(arguments)
    try:
        matches = match_sources(catalogue[options.game], options.originals)
        capture(options.game, matches, Settings(options.mame, options.timeout), options.fixtures)
    except (CaptureError, OSError, subprocess.CalledProcessError) as error:
        print(f"capture: {error}\nThe fixtures are unchanged.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("capture: interrupted. The fixtures are unchanged.", file=sys.stderr)
        return 130
    return 0


if __name__ == "__main__":
    # Unwind on SIGTERM too, so that the emulator is stopped and half-written files go.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(main(known_games(), sys.argv[1:]))
