"""A program that each user builds is known by its marks, since it has no fixed hash."""

import tempfile
import unittest
from pathlib import Path

from games.rogue import SOURCES
from harness.originals import match_sources
from harness.source import CaptureError

MARKS = b"rogue (rogueforge) 09/05/07\0.debug_info"


class BuiltOriginals(unittest.TestCase):
    def match(self, content, mode=0o755):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "rogue"
        path.write_bytes(content)
        path.chmod(mode)
        return [source.name for source, _ in match_sources(SOURCES, [path])]

    def test_an_executable_with_the_marks_is_taken_for_its_version(self):
        self.assertEqual(self.match(b"\x7fELF" + MARKS), ["5.4.4"])

    def test_a_stripped_build_an_object_file_and_a_script_are_refused(self):
        stripped = b"\x7fELF" + MARKS.removesuffix(b".debug_info")
        for content, mode in ((stripped, 0o755), (b"\x7fELF" + MARKS, 0o644), (MARKS, 0o755)):
            with self.assertRaisesRegex(CaptureError, "not a known original"):
                self.match(content, mode)
