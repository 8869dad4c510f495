import csv
import io
import itertools
import json
import xml.etree.ElementTree as xml

from program import ProgramTest, read_png

CUSTOM = "0x123456789ABC"
LAVE = {
    "galaxy": 1,
    "index": 7,
    "name": "Lave",
    "x": 20,
    "y": 173,
    "economy": 5,
    "government": 3,
    "tech_level": 5,
    "population": 25,
    "productivity": 7000,
    "radius": 4116,
    "species": "Human Colonials",
    "description": "Lave is most famous for its vast rain forests and the Lavian tree grub.",
}


class EliteTest(ProgramTest):
    def elite(self, *words, **options):
        return self.json("elite", *words, **options)


class Systems(EliteTest):
    def test_a_galaxy_has_the_fields_of_the_contract(self):
        systems = self.elite("galaxy", 1)
        self.assertEqual([it["index"] for it in systems], list(range(256)))
        self.assertEqual({key: systems[7][key] for key in LAVE}, LAVE)
        self.assertEqual(self.elite("system", "lAVE"), [systems[7]])

    def test_a_name_finds_every_system_that_has_it(self):
        every = [it for galaxy in range(1, 9) for it in self.elite("galaxy", galaxy)]
        names = [it["name"] for it in every]
        name = max(set(names), key=lambda it: (names.count(it), it))
        found = self.elite("system", name)
        self.assertEqual(found, [it for it in every if it["name"] == name])
        self.assertGreater(len({it["galaxy"] for it in found}), 1)

    def test_an_unknown_name_gets_near_ones(self):
        self.assert_refused("Near names: Riedquat", "elite", "system", "reidquat")
        self.assert_refused("in galaxy 2", "elite", "market", "lave", "--galaxy", 2)
        self.assert_refused("no galaxy has both", "elite", "distance", "lave", "oresrati")
        self.assert_refused("0 to 255", "elite", "system", 256)

    def test_a_seed_works_as_a_galaxy_however_it_is_written(self):
        for seed in ("0x5A4A0248B753", "5a4a0248b753", "&5A4A,&0248,&B753", "5A4A 0248 B753"):
            self.assertEqual(self.elite("system", 7, "--galaxy", seed)[0]["galaxy"], 1)
        self.assertEqual(self.elite("galaxy", CUSTOM)[0]["seed"], CUSTOM)
        self.assertEqual(self.elite("hyperspace", CUSTOM)[1]["galaxy"], "0x2468ACF03579")
        for bad in (0, 9, "5A4A0248B75", "lave"):
            self.assert_refused("12 hex digits", "elite", "galaxy", bad)

    def test_a_twist_goes_any_distance_either_way(self):
        (lave,) = self.elite("twist", 1, "--by", 7, "--systems")
        self.assertEqual(lave["name"], "Lave")
        (back,) = self.elite("twist", lave["seed"], "--by", -28 - 2**40)
        self.assertEqual(back["seed"], "0x5A4A0248B753")

    def test_the_missions_list_25_systems(self):
        texts = self.elite("missions")
        self.assertEqual(len(texts), 25)
        always = [it["name"] for it in texts if it["mission"] == 0]
        self.assertEqual(always, ["Teorge", "Anreer", "Arredi"])


class Travel(EliteTest):
    def test_a_route_is_a_chain_of_allowed_jumps(self):
        routes = [self.elite("route", "lave", "sori", "--by", by) for by in ("jumps", "fuel")]
        for legs in routes:
            self.assertEqual([it["from"] for it in legs], [7, *(it["to"] for it in legs[:-1])])
            self.assertEqual(legs[-1]["to_name"], "Sori")
            self.assertTrue(all(0 < it["distance"] <= 70 and not it["wraps"] for it in legs))
        fuel = [sum(it["distance"] for it in legs) for legs in routes]
        self.assertLess(len(routes[0]), len(routes[1]))
        self.assertGreater(fuel[0], fuel[1])

    def test_an_overflow_is_used_on_request_only(self):
        self.assertEqual(len(self.elite("unreachable", 7)), 27)
        self.assertEqual(self.elite("unreachable", 7, "--wrap"), [])
        self.assert_refused("--wrap finds one", "elite", "route", "beritere", "onteised")

    def test_fuel_limits_the_neighbours(self):
        near = self.elite("neighbours", "lave", "--fuel", "3.6")
        self.assertEqual([it["to_name"] for it in near], ["Leesti", "Diso"])

    def test_the_cursor_may_find_nothing_in_a_custom_galaxy(self):
        self.assertEqual(self.elite("nearest", "21,170")["name"], "Lave")
        self.assertFalse(self.elite("nearest", "255,255", "--galaxy", "0" * 12)["found"])

    def test_trades_follow_from_the_two_markets(self):
        options = ("--cash", "250.5", "--hold", 3, "--random", 9, "--random-there", 77)
        trades = self.elite("trades", "leesti", "diso", *options)
        here = {it["item"]: it for it in self.elite("market", "leesti", "--random", 9)}
        there = {it["item"]: it for it in self.elite("market", "diso", "--random", 77)}
        for it in trades:
            self.assertEqual(it["margin"], there[it["item"]]["price"] - here[it["item"]]["price"])
            self.assertLessEqual(it["units"] * it["buy"], 2505)
        self.assertEqual(trades[0]["profit"], max(it["profit"] for it in trades))


class Charts(EliteTest):
    def test_every_system_has_a_label_clear_of_the_others(self):
        for galaxy in range(1, 9):
            boxes = {}
            for it in xml.fromstring(self.file("a.svg", "elite", "chart", galaxy)):
                if it.tag.endswith("text"):
                    x, y, size = (float(it.get(key)) for key in ("x", "y", "font-size"))
                    boxes[it.text, x, y] = (x, y - 0.8 * size, x + 0.6 * size * len(it.text), y)
            names = {it["name"] for it in self.elite("galaxy", galaxy)}
            self.assertEqual(names - {text for text, _, _ in boxes}, set())
            for a, b in itertools.combinations(boxes.values(), 2):
                self.assertFalse(a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3])

    def test_a_picture_shows_the_route_in_its_colour(self):
        def has_route(*more):
            rows = read_png(self.file("a.png", "elite", "local", "lave", *more))
            return any((0xFF, 0x6B, 0x81, 0xFF) in row for row in rows)

        self.assertTrue(has_route("--to", "zaonce"))
        self.assertFalse(has_route())

    def test_the_terminal_chart_names_the_stops_and_keeps_its_width(self):
        text = self.text("elite", "chart", "--from", "lave", "--to", "tibedied", "--columns", 100)
        self.assertEqual({len(line) for line in text.splitlines()[1:-1]}, {100})
        for stop in ("@ Lave", "Reorte", "Quator", "Azaqu", "Tibedied"):
            self.assertIn(stop, text)

    def test_a_galaxy_on_one_spot_can_be_drawn(self):
        self.assertIn("@", self.text("elite", "local", 0, "--galaxy", "0" * 12))
        xml.fromstring(self.file("a.svg", "elite", "chart", "0" * 12))


class Diff(EliteTest):
    def diff(self, rows, status=0):
        return self.json("diff", "elite", self.write("a.json", json.dumps(rows)), status=status)

    def test_our_own_output_diffs_clean_with_every_field_checked(self):
        for words in (
            ("galaxy", 3),
            ("galaxy", CUSTOM),
            ("galaxy", "0" * 12),
            ("system", "lave"),
            ("hyperspace", "0" * 12),
            ("twist", 2, "--by", -3, "--count", 9),
            ("missions", "--random", 123456789),
            ("market", "lave", "--random", "7..9"),
            ("trades", "lave", "diso", "--cash", 77),
            ("trades", 3, 4, "--galaxy", CUSTOM, "--random-there", 5),
            ("distance", "lave", "diso"),
            ("nearest", "9,9"),
            ("neighbours", "lazaso"),
            ("route", "lave", "sori", "--wrap"),
            ("unreachable", 7),
            ("local", "lave"),
        ):
            for name in ("a.json", "a.csv"):
                with self.subTest(words=words, name=name):
                    self.run_program("elite", *words, "-o", name)
                    self.assertEqual(self.json("diff", "elite", name)["ignored"], [])

    def test_a_dump_with_no_galaxy_is_of_the_first(self):
        report = self.diff([{"index": 7, "name": "LAVE"}])
        self.assertEqual(report["assumed"], ["galaxy=1"])

    def test_descriptions_compare_exactly(self):
        report = self.diff([LAVE | {"description": LAVE["description"].lower()}], status=1)
        self.assertEqual([it["field"] for it in report["differences"]], ["description"])

    def test_a_dump_may_go_by_name_even_where_names_repeat(self):
        rows = [
            {"galaxy": galaxy, "name": it["name"].upper(), "x": it["x"], "y": it["y"]}
            for galaxy in range(1, 9)
            for it in self.elite("galaxy", galaxy)
        ]
        self.assertLess(len({(it["galaxy"], it["name"]) for it in rows}), 2048)
        self.assertEqual(self.diff(rows)["cases"], 2048)
        wrong = [{"name": "Lave", "x": 21}, {"name": "Lav", "x": 20}]
        self.assertEqual(self.diff(wrong, status=1)["mismatches"], 2)


class Search(EliteTest):
    def found(self, *words):
        return list(
            csv.DictReader(io.StringIO(self.text("search", "elite", *words, "--format=csv")))
        )

    def test_systems_are_those_of_the_eight_galaxies(self):
        every = [it for galaxy in range(1, 9) for it in self.elite("galaxy", galaxy)]
        found = self.found("--where", "tech_level == 15 and radius > 5000")
        wanted = [it["name"] for it in every if it["tech_level"] == 15 and it["radius"] > 5000]
        self.assertEqual([it["name"] for it in found], wanted)
        self.assertTrue(wanted)

    def test_seeds_are_judged_by_their_systems(self):
        seeds = range(0x123456789A00, 0x123456789A08)
        counts = {
            f"0x{seed:012X}": sum(it["tech_level"] >= 14 for it in self.elite("galaxy", hex(seed)))
            for seed in seeds
        }
        least = min(counts.values())
        where = f"count(systems, tech_level >= 14) > {least}"
        found = self.found("--in", "seeds", "--seeds", f"{seeds[0]}..{seeds[-1]}", "--where", where)
        self.assertEqual([it["seed"] for it in found], [s for s in counts if counts[s] > least])
        self.assertTrue(found)


class Recovery(EliteTest):
    def test_too_few_clues_give_a_count_with_the_games_own_galaxy_first(self):
        found = self.elite("recover", "Lave,20,173", "--limit", 3)
        self.assertGreater(found["candidates"], 10**9)
        self.assertFalse(found["exact"])
        self.assertEqual([it["galaxy"] == 1 for it in found["galaxies"]], [True, False, False])

    def test_a_file_reads_the_same_however_it_is_saved(self):
        clues = ("lave,20,173,7", "DISO", 11, 174, 147, "Riedquat@3,181")
        typed = self.elite("recover", *clues)
        self.assertEqual(typed["candidates"], 2)
        for saved in (
            "\ufeffMy notes\r\n\r\nLave 20 173 7 # home\r\nDiso\t11\t174\t147\r\nRiedquat (3, 181)",
            "Index;Name;X;Y\n7;Lave;20;173\n;Riedquat;3;181\n147;Diso;11;174\n;;;\n",
            'name,species,x,y,index\nLave,"Human, colonial",20,173,7\nDiso,Black cats,11,174,147\n'
            "Riedquat,,3,181,\n",
        ):
            self.assertEqual(self.elite("recover", "--file", self.write("a.txt", saved)), typed)

    def test_a_galaxys_own_table_gives_its_seed(self):
        self.run_program("elite", "galaxy", CUSTOM, "-o", "a.csv")
        found = self.elite("recover", "--file", "a.csv")["galaxies"]
        self.assertEqual([it["galaxy"] for it in found], ["0x123456781ABC", CUSTOM])

    def test_bad_clues_are_refused(self):
        self.assert_refused("no clue", "elite", "recover")
        self.assert_refused("NAME,X,Y", "elite", "recover", "Lave,20")
        self.assert_refused("NAME,X,Y", "elite", "recover", "Lave,,173,7")
        self.assert_refused("y of Lave", "elite", "recover", "Lave,20,256")
        self.assert_refused("syllables", "elite", "recover", "Earth,1,2")
        self.assert_refused("line 2", "elite", "recover", "--file", "-", stdin="Lave 1 2\nDiso 3")
