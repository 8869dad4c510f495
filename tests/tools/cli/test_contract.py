"""What holds for every command."""

import os
import signal
import subprocess
import time

from program import PROGRAM, ProgramTest


class Numbers(ProgramTest):
    def test_every_spelling_gives_the_same_number(self):
        for spelling in ("1024", "01024", "0x400", "&400", "$400", "2^10", "2^11-1024", "1_024"):
            self.assertEqual(self.json("sentinel", "codes", spelling)[0]["number"], 1024, spelling)

    def test_nothing_wraps_round_or_is_half_read(self):
        for bad in ("", "1.5", "12x", "0x", "2^64", "2^200", "9" * 60, "1..", "1..2..3", "2^-1"):
            self.assert_refused("must be a whole number", "sentinel", "codes", bad)

    def test_a_range_includes_both_ends(self):
        self.assertEqual([it["number"] for it in self.json("sentinel", "codes", "3..5")], [3, 4, 5])


class Usage(ProgramTest):
    def test_help_and_version_succeed(self):
        self.assertIn("sentinel", self.text("--help"))
        self.assertIn("--hex", self.text("sentinel", "landscape", "--help"))
        self.assertRegex(self.text("--version"), r"reseed \d+\.\d+\.\d+")

    def test_a_wrong_command_is_bad_input(self):
        self.assert_refused("Usage")
        self.assert_refused("landscape", "sentinel")
        self.assert_refused("pong", "pong")
        self.assert_refused("number is required", "sentinel", "landscape")
        self.assert_refused("--colour", "sentinel", "landscape", 0, "--colour")
        self.assert_refused("threads must be", "sentinel", "landscape", 0, "--threads", 0)


class Output(ProgramTest):
    def test_the_extension_picks_the_format(self):
        for name, form in (("a.json", "json"), ("A.CSV", "csv"), ("a.txt", "text")):
            written = self.file(name, "sentinel", "codes", 1).decode()
            self.assertEqual(written, self.text("sentinel", "codes", 1, "--format", form))

    def test_a_failure_leaves_an_old_file_alone_and_no_new_one(self):
        self.write("a.json", "precious")
        self.assert_refused("0 to 9999", "sentinel", "codes", 10_000, "-o", "a.json")
        self.assert_refused(
            "contradicts", "sentinel", "codes", 1, "--format", "csv", "-o", "a.json"
        )
        self.assert_refused("csv, json, text", "sentinel", "codes", 1, "-o", "a.png")
        self.assert_refused("cannot write no/a.csv", "sentinel", "codes", 1, "-o", "no/a.csv")
        self.assertEqual(os.listdir(self.folder), ["a.json"])
        self.assertEqual((self.folder / "a.json").read_text(), "precious")

    def test_an_interrupted_command_leaves_no_file(self):
        command = [PROGRAM, "sentinel", "stages", "0..DFFF", "--hex", "-o", "a.json"]
        with subprocess.Popen(command, cwd=self.folder) as running:
            while running.poll() is None and not any(
                path.stat().st_size for path in self.folder.iterdir()
            ):
                time.sleep(0.01)
            running.terminate()
        self.assertEqual(running.returncode, -signal.SIGTERM)
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_full_disk_is_an_error(self):
        self.assert_refused("No space left", "sentinel", "codes", 1, "-o", "/dev/full")

    def test_a_symbolic_link_is_written_through(self):
        (self.folder / "link.csv").symlink_to(self.write("real.csv", "old"))
        self.file("link.csv", "sentinel", "codes", 0)
        self.assertIn("06045387", (self.folder / "real.csv").read_text())

    def test_colour_is_for_terminals_that_want_it(self):
        words = ("sentinel", "landscape", 0)
        self.assertIn("\x1b[48;2;", self.on_terminal(*words))
        self.assertNotIn("\x1b", self.on_terminal(*words, env={"NO_COLOR": "1"}))
        self.assertNotIn("\x1b", self.text(*words))
        self.assertIn("not for a terminal", self.on_terminal(*words, "--format", "png"))
