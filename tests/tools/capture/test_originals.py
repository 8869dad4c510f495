"""Captures afresh from the user's own originals, and compares with the committed fixtures."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness.fixtures import capture
from harness.main import FIXTURES, known_games
from harness.originals import match_sources
from harness.source import CaptureError, Settings

ORIGINALS = os.environ.get("RESEED_ORIGINALS")


def unpacked(folder):
    return {
        path.name: subprocess.check_output(["zstd", "--decompress", "--stdout", path]).splitlines()
        for path in folder.glob("*.zst")
    }


@unittest.skipUnless(ORIGINALS, "RESEED_ORIGINALS does not name a folder of original programs")
class FreshCaptures(unittest.TestCase):
    def test_they_equal_the_committed_fixtures(self):
        fresh = Path(self.enterContext(tempfile.TemporaryDirectory()))
        compared = 0
        for game, sources in known_games().items():
            try:
                matches = match_sources(sources, [Path(ORIGINALS)])
            except CaptureError:
                print(f"{game}: not checked, because its originals are not in {ORIGINALS}")
                continue
            capture(game, matches, Settings(), fresh)
            for source, _ in matches:
                with self.subTest(game=game, source=source.name):
                    self.compare(fresh / game / source.name, FIXTURES / game / source.name)
                compared += 1
        self.assertGreater(compared, 0, f"{ORIGINALS} holds no known original")

    def compare(self, fresh_folder, committed_folder):
        fresh, committed = unpacked(fresh_folder), unpacked(committed_folder)
        self.assertEqual(fresh.keys(), committed.keys())
        for name, lines in fresh.items():
            for number, pair in enumerate(zip(lines, committed[name], strict=True), start=1):
                self.assertEqual(*pair, f"{name}, line {number}")
