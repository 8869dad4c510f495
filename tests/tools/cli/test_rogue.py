import json

from program import ProgramTest, read_png


class RogueCommands(ProgramTest):
    def level(self, seed, *options):
        return self.json("rogue", "level", "--seed", seed, *options)

    def test_a_level_has_the_fields_of_the_contract(self):
        level = self.level(1)
        self.assertEqual(level["stairs"], {"x": 49, "y": 10})
        self.assertEqual(level["hero"], {"x": 63, "y": 21})
        self.assertEqual([len(row) for row in level["map"]], [80] * 24)
        self.assertEqual(level["map"][10][49], "%")
        sizes = [(it["width"], it["height"], it["gone"]) for it in level["rooms"]]
        self.assertEqual((len(sizes), sizes[0], sizes[2]), (9, (23, 5, False), (-80, -24, True)))

    def test_a_negative_seed_is_the_games_signed_one(self):
        self.assertEqual(self.json("rogue", "level", "--seed=-1"), self.level("0xFFFFFFFF"))
        self.assert_refused("seed", "rogue", "level", "--seed", "2^32")

    def test_the_state_after_a_level_gives_the_next(self):
        fourth, fifth = self.level(9, "--depth", 4), self.level(9, "--depth", 5)
        state = ("--state", fourth["state_after"], "--food", fourth["food_after"], "--depth", 5)
        resumed = self.json("rogue", "level", *state)
        self.assertEqual(resumed, {name: fifth[name] for name in resumed})
        self.assertIn("map", resumed)

    def test_a_deeper_level_says_that_real_play_differs(self):
        self.assertIn("In real play", self.text("rogue", "level", "--seed", 9, "--depth", 2))
        self.assertNotIn("In real play", self.text("rogue", "level", "--seed", 9))

    def test_a_hang_is_an_error_that_names_its_depth_and_cause(self):
        for depth in (27, 30):
            cause = "depth 27: a passage must leave a maze"
            self.assert_refused(cause, "rogue", "level", "--seed", 300, "--depth", depth)

    def test_options_that_do_not_go_together_are_refused(self):
        self.assert_refused("either --seed", "rogue", "level")
        self.assert_refused("either --seed", "rogue", "level", "--seed", 1, "--state", 1)
        self.assert_refused("goes with --state", "rogue", "level", "--seed", 1, "--amulet")
        self.assert_refused("5.4.4, 5.2, 3.6", "rogue", "level", "--seed", 1, "--version", "5.3")
        self.assert_refused("1 to 127", "rogue", "level", "--seed", 1, "--depth", 0)

    def test_names_are_those_of_the_level(self):
        names = self.json("rogue", "names", "--seed", 1)
        self.assertEqual(len(names), 14 + 18 + 14 + 14)
        self.assertIn({"kind": "potion", "appearance": "violet", "name": "healing"}, names)

    def test_our_own_json_and_csv_diff_clean_and_a_change_is_found(self):
        for options in (
            ("level", "--seed", 7),
            ("level", "--seed", 7, "--depth", 20, "--version", "3.6"),
            ("level", "--state", 7, "--depth", 20, "--amulet", "--deepest", 26, "--version", "5.2"),
            ("screen", "--seed", 7),
        ):
            for name in ("dump.json", "dump.csv"):
                self.file(name, "rogue", *options)
                report = self.json("diff", "rogue", name)
                self.assertEqual((report["mismatches"], report["ignored"]), (0, []))
        self.write("mine.csv", "seed,stairs.x,hero.x\n1,49,62\n")
        report = self.json("diff", "rogue", "mine.csv", status=1)
        self.assertEqual([it["field"] for it in report["differences"]], ["hero.x"])

    def test_the_picture_has_ground_wherever_the_map_has(self):
        rows = read_png(self.file("a.png", "rogue", "level", "--seed", 12, "--depth", 9))
        level = self.level(12, "--depth", 9)
        secret = {(it["x"], it["y"]) for it in level["secret_passages"]}
        self.assertEqual((len(rows[0]), len(rows)), (80 * 16, 24 * 16))
        for y, row in enumerate(level["map"]):
            for x, glyph in enumerate(row):
                is_rock = rows[16 * y + 8][16 * x + 8] == rows[0][0]
                self.assertEqual(is_rock, glyph == " " and (x, y) not in secret, (x, y))

    def test_the_tiled_map_has_an_object_for_each_thing(self):
        level = self.level(12, "--depth", 14)
        tiled = json.loads(self.file("a.tmj", "rogue", "level", "--seed", 12, "--depth", 14))
        things = [it for name in ("gold", "items", "monsters", "traps") for it in level[name]]
        self.assertCountEqual(
            [(it["x"] // 16, it["y"] // 16 - 1) for it in tiled["layers"][-1]["objects"]],
            [(it["x"], it["y"]) for it in (*things, level["stairs"], level["hero"])],
        )

    def test_a_layout_is_the_levels_by_default_and_takes_other_sizes(self):
        self.assertEqual(self.json("rogue", "layout", "--seed", 5)["rooms"], self.level(5)["rooms"])
        wide = self.json("rogue", "layout", "--seed", 5, "--size", "120x40", "--grid", "5x4")
        self.assertEqual((len(wide["rooms"]), len(wide["map"]), len(wide["map"][0])), (20, 40, 120))
        self.assert_refused("26 by 4", "rogue", "layout", "--seed", 5, "--grid", "3x5")
        large = ("rogue", "layout", "--seed", 5, "--grid", "16x16", "--size")
        self.assert_refused("is the most", *large, "4096x4096")
        self.assert_refused("try .tmj", *large, "1024x1024", "-o", "a.png")


class RogueSearch(ProgramTest):
    def search(self, where, *options, **more):
        return self.json("search", "rogue", "--where", where, *options, **more)

    def test_the_rooms_on_each_instruction_set_are_those_of_whole_levels(self):
        # The first two have a scroll's title cut short, which vectors leave to one lane.
        seeds = "491 4010 " + " ".join(str(n * 0x9E3779B1 % 2**32) for n in range(700))
        options = ("true", "--seeds", "-", "--fields")
        whole = self.search(*options, "rooms,hero", stdin=seeds)
        for simd in ("scalar", "sse4", "avx2", "avx512"):
            found = self.search(*options, "rooms", stdin=seeds, env={"RESEED_SIMD": simd})
            self.assertEqual([it["rooms"] for it in found], [it["rooms"] for it in whole])
        by_seed = {it["seed"]: it["rooms"] for it in whole}
        for seed in seeds.split()[:4]:
            self.assertEqual(
                by_seed[int(seed)], self.json("rogue", "level", "--seed", seed)["rooms"]
            )

    def test_a_condition_can_span_all_stages(self):
        where = 'rooms[0].width > 20 and count(items) > 3 and potions[5].appearance == "blue"'
        seed = self.search(where, "--limit", 1)[0]["seed"]
        level = self.json("rogue", "level", "--seed", seed)
        self.assertGreater(level["rooms"][0]["width"], 20)
        self.assertGreater(len(level["items"]), 3)
        self.assertEqual(level["potions"][5], {"name": "healing", "appearance": "blue"})

    def test_a_seed_that_hangs_is_skipped_and_counted(self):
        totals = self.search("depth == 27", "--depth", 27, "--seeds", "299..301", "--count")
        self.assertEqual(totals, {"searched": 3, "matches": 2, "skipped": 1})
