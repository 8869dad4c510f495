import hashlib
import json
import random
import subprocess

from program import ROOT, ProgramTest


class WholeDomains(ProgramTest):
    def test_every_port_agrees_with_every_fixture(self):
        verdicts = {it["generator"]: it for it in self.json("verify")}
        fixtures = ROOT / "fixtures"
        on_disk = {str(p.relative_to(fixtures)) for p in fixtures.glob("*/*/*.jsonl.zst")}
        self.assertEqual({f"{name}.jsonl.zst" for name in verdicts}, on_disk)
        self.assertEqual({it["mismatches"] for it in verdicts.values()}, {0})
        landscapes = verdicts["sentinel/bbc/landscapes"]
        self.assertEqual((landscapes["grade"], landscapes["cases"]), ("emulator", 10_000))
        self.assertEqual(verdicts["sentinel/sentcode/codes"]["grade"], "documented")


class DamagedFixtures(ProgramTest):
    """On a copy that has the first few cases of two real fixtures."""

    def setUp(self):
        super().setUp()
        self.lines = {}
        for source, name in (("bbc", "hex"), ("sentcode", "codes")):
            packed = ROOT / "fixtures" / "sentinel" / source / f"{name}.jsonl.zst"
            plain = subprocess.check_output(["zstd", "--decompress", "--stdout", packed])
            self.lines[source] = b"".join(plain.splitlines(keepends=True)[:3])
            self.store(source, self.lines[source])

    def store(self, source, lines):
        folder = self.folder / "sentinel" / source
        folder.mkdir(parents=True, exist_ok=True)
        manifest = json.loads((ROOT / "fixtures/sentinel" / source / "manifest.json").read_text())
        packed = subprocess.check_output(["zstd"], input=lines)
        (folder / "few.jsonl.zst").write_bytes(packed)
        digest = hashlib.sha256(packed).hexdigest()
        entry = manifest["dumps"][-1] | {"file": "few.jsonl.zst", "cases": 3, "sha256": digest}
        (folder / "manifest.json").write_text(json.dumps(manifest | {"dumps": [entry]}))

    def faults(self, status=1):
        verdicts = self.json("verify", "sentinel", "--fixtures", ".", status=status)
        return [it["first_mismatch"] for it in verdicts if it["mismatches"] > 0]

    def test_the_undamaged_copy_passes(self):
        self.assertEqual(self.faults(status=0), [])

    def test_one_flipped_bit_in_the_file_fails(self):
        path = self.folder / "sentinel/bbc/few.jsonl.zst"
        packed = bytearray(path.read_bytes())
        packed[len(packed) // 2] ^= 4
        path.write_bytes(packed)
        self.assertIn("SHA-256", self.faults()[0])

    def test_one_flipped_bit_in_any_value_fails_even_with_a_matching_hash(self):
        chance = random.Random(11)
        for source, lines in self.lines.items():
            digits = [at for at, byte in enumerate(lines) if chr(byte).isdigit()]
            for at in chance.sample(digits, 10):
                self.store(source, lines[:at] + bytes([lines[at] ^ 1]) + lines[at + 1 :])
                self.assertEqual(len(self.faults()), 1, lines[at - 20 : at + 20])
            self.store(source, lines)

    def test_a_lost_case_or_an_unknown_field_fails(self):
        self.store("bbc", self.lines["bbc"].partition(b"\n")[2])
        self.assertIn("its manifest says 3", self.faults()[0])
        self.store("bbc", self.lines["bbc"].replace(b"timer", b"timid"))
        self.assertIn("no field objects.timid", self.faults()[0])

    def test_a_missing_file_or_manifest_fails(self):
        (self.folder / "sentinel/bbc/few.jsonl.zst").unlink()
        self.assertIn("cannot read", self.faults()[0])
        (self.folder / "sentinel/bbc/manifest.json").unlink()
        self.assert_refused("manifest.json", "verify", "sentinel", "--fixtures", ".")
