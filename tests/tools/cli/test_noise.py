"""reseed noise, and through it the writers of float grids."""

import ast
import csv
import io
import json
import math
import os
import struct
import subprocess
from array import array

from program import PROGRAM, ProgramTest, png_rows, read_png

HILLS = ("--seed", 7, "--frequency", 0.05, "--octaves", 3)


def read_npy(data: bytes) -> tuple[tuple[int, ...], list[float]]:
    assert data.startswith(b"\x93NUMPY\x01\x00")
    start = 10 + int.from_bytes(data[8:10], "little")
    assert start % 64 == 0
    header = ast.literal_eval(data[10:start].decode())
    assert (header["descr"], header["fortran_order"]) == ("<f4", False)
    values = array("f", data[start:]).tolist()
    assert len(values) == math.prod(header["shape"])
    return header["shape"], values


def read_grey_png(data: bytes) -> list[int]:
    assert (data[24], data[25]) == (16, 0)
    return [level for (level,) in struct.iter_unpack(">H", b"".join(png_rows(data, 2)))]


def read_exr(data: bytes) -> list[float]:
    """Follows the table of rows, which is the part that is written last."""
    assert data.startswith(b"\x76\x2f\x31\x01")
    attributes, at = {}, 8
    while data[at]:
        name, kind, _ = data[at:].split(b"\0", 2)
        at += len(name) + len(kind) + 6
        size = int.from_bytes(data[at - 4 : at], "little")
        attributes[name], at = data[at : at + size], at + size
    assert attributes[b"channels"].startswith(b"Y\0\x02\0\0\0")
    _, _, last_x, last_y = struct.unpack("<4i", attributes[b"dataWindow"])
    values: list[float] = []
    for y, start in enumerate(struct.unpack_from(f"<{last_y + 1}Q", data, at + 1)):
        assert struct.unpack_from("<2i", data, start) == (y, 4 * (last_x + 1))
        values += struct.unpack_from(f"<{last_x + 1}f", data, start + 8)
    return values


class NoiseTest(ProgramTest):
    def grid(self, *words, **options):
        return read_npy(self.file("grid.npy", "noise", "grid", *HILLS, *words, **options))

    def values_at(self, *words):
        return [point["value"] for point in self.json("noise", "points", *HILLS, *words)]


class Grids(NoiseTest):
    def test_a_volume_is_in_c_order_and_equals_its_points(self):
        far = 10**15
        points = [f"{x - 2},{y + far},{z}" for z in (9, 10) for y in range(3) for x in range(5)]
        for kind in ("perlin", "simplex", "value", "cellular"):
            shape, values = self.grid("--type", kind, "--size", "5x3x2", "--origin", f"-2,{far},9")
            self.assertEqual(shape, (2, 3, 5))
            self.assertEqual(values, self.values_at("--type", kind, *points))
            self.assertEqual(len(set(values)), 30)

    def test_one_and_four_dimensions_and_steps(self):
        self.assertEqual(self.grid("--size", 3, "--step", 7), ((3,), self.values_at(0, 7, 14)))
        shape, values = self.grid("--size", "2x3x4x5")
        self.assertEqual((shape, values[-1:]), ((5, 4, 3, 2), self.values_at("1,2,3,4")))

    def test_a_longer_origin_cuts_a_slice(self):
        shape, values = self.grid("--size", "4x2", "--origin", "0,0,1e3")
        self.assertEqual((shape, values[-1:]), ((2, 4), self.values_at("3,1,1000")))

    def test_bands_threads_and_instruction_sets_change_nothing(self):
        words = ("--size", "301x50x45")
        _, values = self.grid(*words, "--threads", 3)
        self.assertEqual(values, self.grid(*words, "--threads", 1, env={"RESEED_SIMD": "sse4"})[1])
        _, column = self.grid("--size", "1x50x45", "--origin", "300,0,0")
        self.assertEqual(values[300::301], column)

    def test_a_tile_repeats(self):
        _, values = self.grid("--size", "40x30", "--tile")
        for words in (("--tile",), ("--period", "40,30")):
            self.assertEqual(self.grid("--size", "40x30", "--origin", "-40,90", *words)[1], values)

    def test_every_setting_matters(self):
        base = ("--size", "9x9", "--type", "cellular", "--warp", 5)
        changes = ["", "--amplitude 2", "--gain 0.7", "--lacunarity 5/2", "--rotation -30"]
        changes += ["--fractal ridged", "--fractal Billow", "--feature edge", "--jitter 0.5"]
        changes += ["--warp-frequency 0.2", "--warp-octaves 2", "--period 9"]
        results = {tuple(self.grid(*base, *change.split())[1]) for change in changes}
        self.assertEqual(len(results), len(changes))

    def test_slopes_are_those_of_the_points(self):
        (point,) = self.json("noise", "points", "4,2", *HILLS)
        for axis in "xy":
            self.assertEqual(
                self.grid("--size", "5x3", "--slope", axis)[1][-1], point[f"slope_{axis}"]
            )

    def test_csv_has_a_row_for_each_sample(self):
        text = self.text("noise", "grid", *HILLS, "--size", "3x2", "--format", "csv")
        rows = list(csv.DictReader(io.StringIO(text)))
        self.assertEqual([float(row["value"]) for row in rows], self.grid("--size", "3x2")[1])
        self.assertEqual((rows[-1]["column"], rows[-1]["row"]), ("2", "1"))

    def test_a_preview_fits_a_terminal(self):
        lines = self.text("noise", "grid", "--size", "4000x1000").splitlines()
        self.assertIn("1 in 50 shown", lines[0])
        self.assertEqual((len(lines), max(map(len, lines))), (11, 80))

    def test_bad_input_is_refused_and_leaves_no_file(self):
        for cause, words in [
            ("size", "--size 0x16"),
            ("size", "--size 16x0x4"),
            ("size", "--size 2x2x2x2x2"),
            ("chunks", "--size 1000000x1000000"),
            ("frequency", "--frequency nan"),
            ("frequency", "--frequency 0"),
            ("frequency", "--frequency 1/0"),
            ("octaves", "--octaves 39"),
            ("type", "--type pink"),
            ("whole samples", "--origin 0.5,0"),
            ("2^62", "--origin 2^62,0"),
            ("2^62", "--origin 1e30,0"),
            ("cellular", "--type cellular --size 9"),
            ("period", "--tile --rotation 30 --octaves 2"),
            ("period", "--period 4,4,4"),
            ("slope", "--slope z"),
        ]:
            self.assert_refused(cause, "noise", "grid", *words.split(), "-o", "bad.npy")
        self.assertEqual(list(self.folder.iterdir()), [])


class Files(NoiseTest):
    def export(self, name, *words):
        return self.file(name, "noise", "grid", *HILLS, "--amplitude", 40, *words)

    def test_every_format_holds_the_same_grid(self):
        size = ("--size", "21x5x2")
        _, values = read_npy(self.export("a.npy", *size))
        levels = [math.floor((value + 40) / 80 * 65535 + 0.5) for value in values]
        self.assertEqual(read_exr(self.export("a.exr", *size)), values)
        self.assertEqual(read_grey_png(self.export("a.png", *size)), levels)
        self.assertEqual(array("H", self.export("a.r16", *size)).tolist(), levels)
        sidecar = json.loads((self.folder / "a.json").read_text())
        wanted = {"width": 21, "height": 10, "bbp": 16, "low": -40, "high": 40, "size": [21, 5, 2]}
        self.assertEqual({name: sidecar[name] for name in wanted}, wanted)

    def test_a_sidecar_replaces_only_an_earlier_one(self):
        for _ in range(2):
            self.export("a.r16", "--size", "4x4")
        self.write("b.json", '{"mine": 1}')
        self.assert_refused("b.json is in the way", "noise", "grid", "--size", "4x4", "-o", "b.r16")
        self.assertEqual((self.folder / "b.json").read_text(), '{"mine": 1}')

    def test_a_chunk_equals_the_crop_of_the_whole(self):
        whole = read_grey_png(self.export("whole.png", "--size", "60x40"))
        chunk = read_grey_png(self.export("chunk.png", "--size", "4x3", "--origin", "50,20"))
        self.assertEqual(chunk, [whole[60 * y + x] for y in range(20, 23) for x in range(50, 54)])

    def test_an_exr_of_many_bands_is_whole(self):
        size = ("--size", "1000x600")
        self.assertEqual(
            read_exr(self.export("a.exr", *size)), read_npy(self.export("a.npy", *size))[1]
        )

    def test_an_exr_is_refused_on_a_pipe(self):
        self.assert_refused("cannot write", "noise", "grid", "--format", "exr")

    def test_memory_does_not_grow_with_the_grid(self):
        def peak_megabytes(size):
            words = ["noise", "grid", "--size", size, "--threads", "2", "--format", "npy"]
            with subprocess.Popen([PROGRAM, *words], stdout=subprocess.DEVNULL) as running:
                _, status, usage = os.wait4(running.pid, 0)
            self.assertEqual(status, 0)
            return usage.ru_maxrss / 1024

        self.assertLess(peak_megabytes("16384x2048") - peak_megabytes("16384x64"), 40)

    def test_a_normal_map_follows_the_slopes(self):
        words = ("noise", "normals", *HILLS, "--size", "6x4", "--height", 20)
        (point,) = self.json("noise", "points", "5,3", *HILLS)
        normal = (-20 * point["slope_x"], 20 * point["slope_y"], 1)
        pixel = read_png(self.file("n.png", *words))[3][5]
        for level, part in zip(pixel[:3], normal, strict=True):
            self.assertAlmostEqual(level / 127.5 - 1, part / math.hypot(*normal), delta=0.005)
        self.assertEqual(read_png(self.file("n.png", *words, "--directx"))[3][5][1], 255 - pixel[1])

    def test_round_maps_sample_their_circles(self):
        polar = ("noise", "polar", *HILLS, "--size", "4x2", "--inner", 7, "--outer", 33)
        self.assertEqual(
            read_npy(self.file("p.npy", *polar))[1][3:6], self.values_at("0,-7", "33,0", "0,33")
        )
        sphere = ("noise", "sphere", *HILLS, "--size", "2x1", "--radius", 9)
        self.assertEqual(
            read_npy(self.file("s.npy", *sphere))[1], self.values_at("0,9,0", "0,-9,0")
        )


class Points(NoiseTest):
    def test_a_fraction_is_kept_far_from_the_origin(self):
        here, ahead = self.json("noise", "points", "-1e15", "-999999999999999.99", *HILLS)
        self.assertEqual(ahead["x"], "-999999999999999.990000000")
        self.assertAlmostEqual((ahead["value"] - here["value"]) / 0.01, here["slope_x"], delta=3e-4)

    def test_files_as_users_save_them_give_the_same_points(self):
        expected = self.json("noise", "points", "1.5,-2", "-0.25,7")
        for content in [
            "1.5,-2\n-0.25,7\n",
            "Spawn points\n1.5,-2,\n-0.25,7,\n",
            "\ufeff# spawn points\r\n1.5  -2\r\n\r\n-.25\t+7",
            '"1.5";"-2"\n;\n"-0.25";"7"\n',
            "Spawn points\nname,Y,X\na,-2,1.5\nb,7,-0.25\n",
            "x\ty\n1.5\t-2\n-0.25\t7\n".encode("utf-16"),
            json.dumps(expected),
        ]:
            name = self.write("points.txt", content)
            self.assertEqual(self.json("noise", "points", "--file", name), expected, content)

    def test_bad_points_are_refused_with_their_place(self):
        self.assert_refused("no points", "noise", "points")
        self.assert_refused("point '3'", "noise", "points", "1,2", "3")
        self.assert_refused("1 to 4", "noise", "points", "1,2,3,4,5")
        for content in ("1,2\n3,nan\n", "1,2\n3\n", "x,y\n3,\n", "x,z\n1,2\n", "\n1,5;2\n"):
            self.assert_refused("line 2", "noise", "points", "--file", "-", stdin=content)
