import json
import struct
import xml.etree.ElementTree as xml

from program import ProgramTest, read_png


class SentinelCommands(ProgramTest):
    def test_a_landscape_has_the_fields_of_the_contract(self):
        first = self.json("sentinel", "landscape", "0000")
        self.assertEqual((first["number"], first["enemy_count"]), (0, 1))
        self.assertEqual(first["secret_code"], "06045387")
        self.assertEqual([len(row) for row in first["altitudes"]], [32] * 32)
        player = next(it for it in first["objects"] if it["type"] == "player")
        self.assertEqual((player["x"], player["z"]), (8, 17))
        self.assertEqual(player["y"], first["altitudes"][17][8])

    def test_a_leading_zero_is_not_octal(self):
        self.assertEqual(self.json("sentinel", "landscape", "0010")["secret_code"], "67510065")

    def test_the_map_shows_the_player_at_8_17(self):
        row = next(r for r in self.text("sentinel", "landscape", 0).splitlines() if r[:3] == "17 ")
        self.assertEqual(row.index("@"), 3 + 2 * 8 + 1)

    def test_hex_landscapes_come_on_request_only(self):
        self.assert_refused("--hex", "sentinel", "landscape", "00AF")
        self.assertEqual(self.json("sentinel", "landscape", "dfff", "--hex")["number"], "DFFF")
        run = self.json("sentinel", "codes", "0009..0010", "--hex")
        self.assertEqual([it["number"] for it in run], [9, *(f"000{d}" for d in "ABCDEF"), 10])

    def test_numbers_out_of_range_are_refused(self):
        self.assert_refused("0 to 9999", "sentinel", "landscape", "10000")
        self.assert_refused("hangs", "sentinel", "landscape", "E000", "--hex")
        self.assert_refused("ends before", "sentinel", "landscape", "9..3")

    def test_a_code_finds_its_landscape_and_platform(self):
        for code, number, platform in (("06045387", 0, "bbc"), ("4684 5888", 12, "amiga")):
            found = [(it["number"], it["platform"]) for it in self.json("sentinel", "find", code)]
            self.assertIn((number, platform), found)
        self.assert_refused("8 digits", "sentinel", "find", "0604538x")
        self.assert_refused("no landscape", "sentinel", "find", "00000000")

    def test_stages_count_their_draws(self):
        draws = {it["stage"]: it["draws"] for it in self.json("sentinel", "stages", 0)}
        self.assertEqual(len(draws), 9)
        self.assertEqual((draws["random"], draws["tiles"], draws["trees"]), (1105, 1105, 1214))

    def test_the_tile_table_is_laid_out_as_in_the_game(self):
        table = self.file("t.bin", "sentinel", "landscape", 1234)
        altitudes = self.json("sentinel", "landscape", 1234)["altitudes"]
        for x, z in ((x, z) for x in range(32) for z in range(32)):
            self.assertEqual(table[(x & 3) << 8 | (x & 0x1C) << 3 | z] >> 4, altitudes[z][x])

    def test_the_view_is_shaded_and_lies_inside_the_picture(self):
        rows = read_png(self.file("a.png", "sentinel", "landscape", 0))
        sky = rows[0][0]
        self.assertEqual({*rows[-1], *(row[0] for row in rows), *(row[-1] for row in rows)}, {sky})
        self.assertNotIn(sky, rows[420][500:780])
        self.assertGreater(len(set(rows[420])), 20)
        drawing = xml.fromstring(self.file("a.svg", "sentinel", "landscape", 0))
        self.assertIn("06045387", "".join(drawing.itertext()))

    def test_the_mesh_has_every_corner_and_a_node_for_each_object(self):
        landscape = self.json("sentinel", "landscape", 4321)
        data = self.file("a.glb", "sentinel", "landscape", 4321)
        self.assertEqual(struct.unpack("<4sII", data[:12]), (b"glTF", 2, len(data)))
        size = struct.unpack("<I", data[12:16])[0]
        model = json.loads(data[20 : 20 + size])
        self.assertEqual(len(model["nodes"]), 1 + len(landscape["objects"]))
        positions = data[28 + size :][: model["bufferViews"][0]["byteLength"]]
        corners = {
            (x, altitude, -z)
            for z, row in enumerate(landscape["altitudes"])
            for x, altitude in enumerate(row)
        }
        self.assertEqual(set(struct.iter_unpack("<3f", positions)), corners)
