import csv
import io
import json
import struct

from program import ROOT, ProgramTest, read_png

PERIOD = 114_674


def is_water(pixel):
    return pixel[:3] in ((0x2A, 0x62, 0xC4), (0x50, 0x88, 0xE0))


class RiverTest(ProgramTest):
    def blocks_of(self, *words):
        return [section["blocks"] for section in self.json("river", "sections", *words)]


class RiverCommands(RiverTest):
    def test_sections_have_the_fields_of_the_contract(self):
        sections = self.json("river", "sections", "1..2")
        self.assertEqual(
            [(it["section"], len(it["blocks"])) for it in sections], [(1, 32), (2, 32)]
        )
        ram = [(it["lfsr"], it["pattern_id"], it["shape_id"]) for it in sections[0]["blocks"]]
        self.assertEqual(ram[:3], [(0x5029, 7, 9), (0xA053, 7, 7), (0x40A7, 7, 10)])
        self.assertEqual(ram[31][1:], (12, 8))

    def test_a_far_section_is_the_one_a_whole_number_of_periods_back(self):
        for far in (10**12, 2**64 - 1):
            near = 47 + (far - 47) % PERIOD
            self.assertEqual(self.blocks_of(far, "--seed", 99), self.blocks_of(near, "--seed", 99))

    def test_a_number_that_json_would_round_is_text(self):
        numbers = [it["section"] for it in self.json("river", "sections", "2^53..2^53+1")]
        self.assertEqual(numbers, [2**53, str(2**53 + 1)])

    def test_a_section_can_be_the_start_of_a_river_of_its_own(self):
        [tenth] = self.json("river", "sections", 10)
        own = self.blocks_of("1..3", "--seed", tenth["start_lfsr"], "--first-level", 10)
        self.assertEqual(own, self.blocks_of("10..12"))

    def test_the_summary_agrees_with_the_blocks_and_the_banks(self):
        sections = self.json("river", "sections", "1..30")
        for section, banks in zip(sections, self.json("river", "banks", "1..30"), strict=True):
            names = [block["object"] for block in section["blocks"]]
            counts = [names.count(it) for it in ("ship", "helicopter", "plane", "fuel", "house")]
            fields = ("ships", "helicopters", "planes", "fuel", "houses")
            self.assertEqual([section[it] for it in fields], counts)
            self.assertEqual(section["enemies"], sum(counts[:3]))
            islands = "".join("#" if width else " " for width in banks["island"]).split()
            self.assertEqual(section["islands"], len(islands))
            channels = [
                (160 - 2 * bank - island) // (2 if island else 1)
                for bank, island in zip(banks["bank"], banks["island"], strict=True)
            ]
            self.assertEqual(section["narrowest"], min(channels))

    def test_the_period_is_the_one_that_the_cartridge_showed(self):
        found = self.json("river", "period")
        self.assertEqual((found["lead_in"], found["period"]), (46, PERIOD))
        # The capture stops at the first section that has come before.
        manifest = json.loads((ROOT / "fixtures/river_raid/ntsc/manifest.json").read_text())
        cases = {it["file"]: it["cases"] for it in manifest["dumps"]}
        self.assertEqual(cases["period.jsonl.zst"], 46 + PERIOD + 1)

    def test_bad_input_is_refused(self):
        self.assert_refused("from 1 to", "river", "sections", 0)
        self.assert_refused("from 1 to", "river", "blocks", "2^64")
        self.assert_refused("ends before", "river", "banks", "5..4")
        self.assert_refused("0 to 65535", "river", "sections", 1, "--seed", "0x10000")
        self.assert_refused("1 to 48", "river", "period", "--first-level", 49)
        self.assert_refused("sections high", "river", "sections", "1..10^12", "-o", "a.png")
        self.assert_refused("at most 2000", "river", "sections", "1..2001", "-o", "a.tmj")
        self.assertEqual(list(self.folder.iterdir()), [])


class RiverPictures(RiverTest):
    def test_the_map_runs_upwards(self):
        lines = self.text("river", "sections", "1..2").splitlines()
        self.assertEqual([lines[0][:9], lines[65][:9]], ["Section 2", "Section 1"])
        self.assertEqual(lines[2], "=" * 16 + "|BRIDGE|" + "=" * 16 + " 31 bridge at 63")
        self.assertEqual(
            lines[-3], ":" * 11 + " " * 7 + "SSS>" + " " * 7 + ":" * 11 + "  1 ship at 71"
        )

    def test_the_map_has_colour_on_a_terminal(self):
        self.assertIn("\x1b[48;2;42;98;196m", self.on_terminal("river", "sections", 1))

    def test_the_strip_shows_the_banks_and_the_objects(self):
        rows = read_png(self.file("a.png", "river", "sections", 6))[::-1]
        [banks], [blocks] = self.json("river", "banks", 6), self.blocks_of(6)
        self.assertEqual((len(rows[0]), len(rows)), (320, 1024))
        for y, row in enumerate(rows):
            thing = blocks[y // 32]
            covered = range(thing["x"], thing["x"] + thing["width"] + 1) if y % 32 < 26 else ()
            bank, island = banks["bank"][y], banks["island"][y]
            water = [bank <= min(x, 159 - x) < 80 - island // 2 for x in range(160)]
            wrong = [x for x in range(160) if is_water(row[2 * x]) != water[x]]
            self.assertLessEqual(set(wrong), set(covered), y)
            if y % 32 == 12 and thing["object"] != "house":
                self.assertGreater(len(wrong), 2, y)

    def test_columns_are_the_strip_cut_up(self):
        rows = read_png(self.file("a.png", "river", "sections", "1..3", "--columns", 2))
        third = read_png(self.file("b.png", "river", "sections", 3))
        self.assertEqual((len(rows[0]), len(rows)), (648, 2048))
        self.assertEqual([row[328:] for row in rows[1024:]], third)
        self.assertEqual({pixel[3] for pixel in rows[0][320:]}, {0})

    def test_the_largest_numbers_can_be_drawn(self):
        picture = self.file("a.png", "river", "sections", "2^64-2..2^64-1", "--columns", 9)
        self.assertEqual(struct.unpack(">II", picture[16:24]), (648, 1024))


class RiverDumps(RiverTest):
    def test_our_own_output_has_no_difference(self):
        for verb, name, dataset, cases in (
            ("sections", "a.json", "sections", 2),
            ("sections", "a.csv", "sections", 2),
            ("blocks", "a.json", "blocks", 64),
            ("blocks", "a.csv", "blocks", 64),
            ("banks", "a.json", "banks", 2),
            ("banks", "a.csv", "lines", 2048),
        ):
            with self.subTest(verb=verb, name=name):
                self.file(name, "river", verb, "2^60..2^60+1", "--seed", 5, "--first-level", 2)
                report = self.json("diff", "river", name)
                self.assertEqual(
                    [report[it] for it in ("dataset", "cases", "mismatches", "ignored")],
                    [dataset, cases, 0, []],
                )

    def test_a_wrong_position_is_found_with_its_block_and_stage(self):
        rows = list(csv.DictReader(io.StringIO(self.text("river", "blocks", 2, "--format", "csv"))))
        lines = [f"2,{it['block']},{int(it['x']) + (it['block'] == '7')}" for it in rows]
        dump = self.write("a.csv", "\n".join(["Section,Block,X", *lines]))
        [found] = self.json("diff", "river", dump, status=1)["differences"]
        self.assertEqual((found["stage"], found["field"]), ("objects", "x"))
        self.assertIn("block 7", found["case"])

    def test_a_dump_with_the_fields_of_the_contract_alone_is_checked(self):
        [blocks] = self.blocks_of(3, "--seed", 7)
        bare = [{name: it[name] for name in ("lfsr", "pattern_id", "shape_id")} for it in blocks]
        dump = self.write("a.json", json.dumps([{"section": 3, "blocks": bare}]))
        self.assertEqual(self.json("diff", "river", dump, "--set", "seed=7")["mismatches"], 0)
        self.assertEqual(self.json("diff", "river", dump, status=1)["mismatches"], 1)


class RiverSearch(ProgramTest):
    def test_a_search_of_sections_agrees_with_their_json(self):
        sections = self.json("river", "sections", "1..300", "--seed", 3)
        for where, holds in (
            ("islands >= 2", lambda it: it["islands"] >= 2),
            ("fuel > 4 and planes < 3", lambda it: it["fuel"] > 4 and it["planes"] < 3),
        ):
            found = self.json("search", "river", "--where", where, "--seeds", "1..300", "--seed", 3)
            self.assertGreater(len(found), 0)
            self.assertEqual(
                [it["section"] for it in found], [it["section"] for it in sections if holds(it)]
            )

    def test_a_search_of_rivers_finds_seeds(self):
        words = ("--in", "rivers", "--section", 2, "--where", "fuel >= 12", "--limit", 1)
        [found] = self.json("search", "river", *words)
        [section] = self.json("river", "sections", 2, "--seed", found["seed"])
        self.assertGreaterEqual(section["fuel"], 12)
