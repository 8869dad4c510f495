import random

from program import ProgramTest

SEARCH = ("search", "sentinel", "--seeds", "950..1149", "--where")


def of_type(landscape, kind):
    return [it for it in landscape["objects"] if it["type"] == kind]


def corners(landscape):
    return [altitude for row in landscape["altitudes"] for altitude in row]


# Each condition beside the same thing said in Python, over the JSON.
CONDITIONS = {
    "enemy_count == 3": lambda s: s["enemy_count"] == 3,
    "Enemy_Count = 0x3 AND NOT height_scale < 25": (
        lambda s: s["enemy_count"] == 3 and s["height_scale"] >= 25
    ),
    "number < 960 || enemy_count > 4 && !(draws % 2 != 0)": (
        lambda s: s["number"] < 960 or (s["enemy_count"] > 4 and s["draws"] % 2 == 0)
    ),
    "height_scale in 20..2^4+6": lambda s: 20 <= s["height_scale"] <= 22,
    "number - 1000 - 10 > -2 * enemy_count / 3": (
        lambda s: s["number"] - 1010 > -(2 * s["enemy_count"] // 3)
    ),
    "count(objects, type == 'Tree') >= 25": lambda s: len(of_type(s, "tree")) >= 25,
    "count(objects) < 20": lambda s: len(s["objects"]) < 20,
    'any(objects, type == "player" and abs(x - objects[0].x) <= enemy_count)': (
        lambda s: abs(of_type(s, "player")[0]["x"] - s["objects"][0]["x"]) <= s["enemy_count"]
    ),
    "all(objects, y > 3)": lambda s: all(it["y"] > 3 for it in s["objects"]),
    "sum(objects, rotation_step) < 0": (
        lambda s: sum(it["rotation_step"] for it in s["objects"]) < 0
    ),
    "max(altitudes) - min(altitudes) == 10": lambda s: max(corners(s)) - min(corners(s)) == 10,
    "count(altitudes, it >= 9) > 100": lambda s: sum(it >= 9 for it in corners(s)) > 100,
    "max(altitudes[0]) > altitudes[objects[0].z][objects[0].x]": (
        lambda s: max(s["altitudes"][0]) > s["objects"][0]["y"]
    ),
    "objects[30].x >= 0": lambda s: len(s["objects"]) > 30,
    "objects[30].type != 'player'": lambda s: len(s["objects"]) > 30,
    "min(altitudes[enemy_count * 8]) > 0": lambda s: s["enemy_count"] < 4,
    "100 / (enemy_count - 2) != 0": lambda s: s["enemy_count"] != 2,
    "secret_code contains '44'": lambda s: "44" in s["secret_code"],
    "starts_with(secret_code, '4') or ends_with(secret_code, '0') and length(secret_code) == 8": (
        lambda s: s["secret_code"][0] == "4" or s["secret_code"][-1] == "0"
    ),
}


class Conditions(ProgramTest):
    def setUp(self):
        super().setUp()
        self.landscapes = self.json("sentinel", "landscape", "950..1149")

    def check(self, condition, holds):
        expected = [it["number"] for it in self.landscapes if holds(it)]
        self.assertEqual([it["seed"] for it in self.json(*SEARCH, condition)], expected, condition)
        return expected

    def test_each_form_means_what_it_does_over_the_json(self):
        for condition, holds in CONDITIONS.items():
            with self.subTest(condition):
                self.assertNotIn(len(self.check(condition, holds)), (0, len(self.landscapes)))

    def test_random_combinations_agree_with_the_json(self):
        chance = random.Random(1986)

        def combination(depth):
            if depth == 0:
                return chance.choice(list(CONDITIONS.items()))
            (a, holds_a), (b, holds_b) = combination(depth - 1), combination(depth - 1)
            return chance.choice(
                [
                    (f"({a}) and ({b})", lambda s: holds_a(s) and holds_b(s)),
                    (f"({a}) or ({b})", lambda s: holds_a(s) or holds_b(s)),
                    (f"not ({a})", lambda s: not holds_a(s)),
                ]
            )

        for _ in range(20):
            self.check(*combination(2))


class Mistakes(ProgramTest):
    def test_each_is_shown_at_its_column_with_the_fields(self):
        for condition, column, cause in (
            ("draws > 1 and enemys > 3", 15, "no field 'enemys'"),
            ("enemy_count >", 14, "expected a field"),
            ("(enemy_count > 1", 17, "expected ')'"),
            ("1 < enemy_count < 3", 17, "expected an operator"),
            ("enemy_count", 1, "a number, where true or false is needed"),
            ("secret_code == 12", 16, "a number, where text is needed"),
            ("secret_code < '5'", 13, "does not work on text"),
            ("secret_code == '12", 17, "closing quote"),
            ("objects[0].colour == 1", 12, "no field 'colour'"),
            ("objects.x == 1", 1, "a list, where a record is needed"),
            ("mean(objects) > 1", 1, "the functions are"),
            ("draws > 2.5", 9, "whole number"),
            ("", 1, "expected a field"),
        ):
            with self.subTest(condition):
                lines = self.run_program(*SEARCH, condition, status=2).stderr.splitlines()
                self.assertIn(f"column {column}: ", lines[0])
                self.assertIn(cause, lines[0])
                self.assertEqual(lines[2].index("^"), 2 + column - 1)
                self.assertIn("objects[]{slot, type", lines[3])

    def test_a_condition_past_the_limit_is_refused(self):
        self.assert_refused("at most 2,000", *SEARCH, "(" * 5000)
        self.assert_refused("expected a field", *SEARCH, "(" * 1999)
