"""Drives real MAME through the whole harness, on a 6502 program of our own."""

import contextlib
import hashlib
import io
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness.cpu6502 import CARRY, assemble, bare_6502
from harness.main import main
from harness.mame import mame_version
from harness.source import Dump, Original, Settings, Source

TOY = assemble(Path(__file__).with_name("toy.s"))
TRIANGLE, HANG, ADD, INSIDE_LOOP, END_OF_LOOP = 0x2000, 0x2003, 0x2006, 0x2013, 0x201C


def toy_source(last_routine):
    def dumps(files, settings):
        with bare_6502(settings) as cpu:
            cpu.write(0x2000, files["toy.bin"].read_bytes())

            def sums():
                for n in range(1, 256):
                    cpu.call(TRIANGLE, x=n)
                    yield {"n": n, "sum": int.from_bytes(cpu.read(0x70, 2), "little")}

            yield Dump("sums", "sums", sums())
            yield Dump("digests", "sums", sums(), digest_of=["sum"])
            cpu.call(last_routine)

    original = Original("toy.bin", hashlib.sha256(TOY).hexdigest())
    return Source("v1", "emulator", [original], mame_version, dumps, {"triangle": TRIANGLE})


class Capturing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.original = self.folder / "any name"
        self.original.write_bytes(TOY)
        self.fixtures = self.folder / "fixtures"
        (self.fixtures / "toy" / "v1").mkdir(parents=True)
        (self.fixtures / "toy" / "v1" / "old").write_text("an earlier capture")

    def capture(self, *words, last_routine=ADD):
        said = io.StringIO()
        with contextlib.redirect_stderr(said):
            words = ["toy", *map(str, words), "--fixtures", str(self.fixtures)]
            status = main({"toy": [toy_source(last_routine)]}, words)
        return status, said.getvalue()

    def files(self):
        paths = self.fixtures.rglob("*")
        return {path.name: path.is_file() and path.read_bytes() for path in paths}

    def cases(self, name):
        plain = subprocess.check_output(["zstd", "--decompress"], input=self.files()[name])
        return [json.loads(line) for line in plain.splitlines()]

    def assert_fails(self, cause, *words, **options):
        before = self.files()
        status, said = self.capture(*words, **options)
        self.assertEqual(status, 2)
        self.assertIn(cause, said)
        self.assertEqual(self.files(), before)

    def test_it_writes_what_the_program_computed_with_a_manifest_and_twice_the_same(self):
        self.assertEqual(self.capture(self.original)[0], 0)
        first = self.files()
        self.assertNotIn("old", first)
        expected = [{"n": n, "sum": n * (n + 1) // 2} for n in range(1, 256)]
        self.assertEqual(self.cases("sums.jsonl.zst"), expected)
        digest = hashlib.sha256(b"[6]").hexdigest()[:16]
        self.assertEqual(self.cases("digests.jsonl.zst")[2], {"n": 3, "digest": digest})

        manifest = json.loads(first["manifest.json"])
        self.assertEqual(manifest["originals"][0]["sha256"], hashlib.sha256(TOY).hexdigest())
        self.assertRegex(manifest["tool"], r"^MAME 0\.\d+$")
        self.assertEqual(manifest["entry_points"], {"triangle": "0x2000"})
        self.assertEqual(manifest["command"], "tools/capture/run toy toy.bin")
        packed = hashlib.sha256(first["sums.jsonl.zst"]).hexdigest()
        self.assertEqual(manifest["dumps"][0]["sha256"], packed)

        self.assertEqual(self.capture(self.folder)[0], 0)
        self.assertEqual(self.files(), first)

    def test_a_wrong_file_is_refused(self):
        self.original.write_bytes(TOY + b"\0")
        self.assert_fails("is not a known original", self.original)
        self.assert_fails("no complete set", self.folder)
        self.assert_fails("No such file", self.folder / "absent")

    def test_a_missing_mame_is_named(self):
        self.assert_fails("MAME was not found", self.original, "--mame", self.folder / "mame")

    def test_a_mame_that_stops_is_reported(self):
        self.assert_fails("MAME stopped early", self.original, "--mame", "true")

    def test_a_hung_emulator_is_killed(self):
        self.assert_fails("MAME hung", self.original, "--timeout", 4, last_routine=HANG)


class Processor(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.cpu = cls.enterClassContext(bare_6502(Settings()))
        cls.cpu.write(0x2000, TOY)

    def test_registers_and_the_carry_go_in_and_come_out(self):
        self.cpu.write(0x70, b"\xf0")
        after = self.cpu.call(ADD, a=0x20, x=7, y=8, carry=True)
        self.assertEqual((after.a, after.x, after.y, after.flags & CARRY), (0x11, 7, 9, CARRY))

    def test_a_watcher_sees_each_run_of_an_instruction_and_no_dummy_read(self):
        seen = []
        with self.cpu.watching(INSIDE_LOOP, lambda it: seen.append((it.a, self.cpu.byte(0x70)))):
            self.cpu.call(TRIANGLE, x=3)
        self.cpu.call(TRIANGLE, x=3)
        self.assertEqual(seen, [(3, 0), (2, 3), (1, 5)])

    def test_visits_are_counted(self):
        with self.cpu.counting(INSIDE_LOOP) as visits:
            self.cpu.call(TRIANGLE, x=200)
            self.assertEqual(visits(), 200)

    def test_a_routine_can_be_left_early_without_a_patch(self):
        with self.cpu.leaving_at(END_OF_LOOP):
            self.assertEqual(self.cpu.call(TRIANGLE, x=9).a, 9)
            self.assertEqual(self.cpu.read(0x2000, len(TOY)), TOY)
        self.assertEqual(self.cpu.call(TRIANGLE, x=9).a, 45)
