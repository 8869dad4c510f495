import random
import re
import textwrap

from program import ProgramTest

STATUS = "Level: 1  Gold: 0      Hp: 12(12)  Str: 16(16)  Arm: 4   Exp: 1/0"
# The opening screen of seed 3000000000, as typed from a terminal.
TYPED = "-----------\n+.......*.|\n|........@|\n-----+-----\n"


def with_tabs(row):
    return re.sub("^(?: {8})+", lambda spaces: "\t" * (len(spaces[0]) // 8), row)


def ways_to_paste(rows):
    """From the 23 full rows above the status line."""
    whole = "\n".join([*rows, STATUS]) + "\n"
    trimmed = [row.rstrip() for row in rows]
    drawn = "\n".join(row for row in trimmed if row)
    return {
        "whole": whole,
        "message": "\n".join(
            ["Hello rodney, welcome to the dungeon--More--", *trimmed[1:], STATUS]
        ),
        "windows": "\ufeff" + whole.replace("\n", "\r\n"),
        "tabs": "\n".join([*map(with_tabs, trimmed), STATUS]),
        "no blank rows": f"{drawn}\n{STATUS}",
        "no margin": textwrap.dedent(drawn),
        "stripped": drawn.strip(),
        "indented": textwrap.indent(whole, "    "),
        "forum": f"Which seed is this?\n```\n{drawn.replace(' ', chr(0xA0))}\n```\nThanks!",
        "lower case": whole.lower(),
    }


class RogueRecovery(ProgramTest):
    def recover(self, text, *options):
        return {
            it["seed"]: it["exact"] for it in self.json("rogue", "recover", *options, stdin=text)
        }

    def recover_near(self, seed, text, *options):
        return self.recover(text, "--seeds", f"{max(seed - 2000, 0)}..{seed + 9}", *options)

    def screen(self, seed, *options):
        return self.json("rogue", "screen", "--seed", seed, *options)["screen"]

    def test_the_true_seed_is_found_however_the_text_was_pasted(self):
        chance = random.Random(1980)
        for version in ("5.4.4", "5.4.4", "5.2", "3.6"):
            seed, options = chance.randrange(2**32 - 9), ("--version", version)
            whole_map = self.json("rogue", "level", "--seed", seed, *options)["map"][:23]
            for rows in (self.screen(seed, *options), whole_map):
                for way, text in ways_to_paste(rows).items():
                    with self.subTest(seed=seed, version=version, way=way):
                        self.assertTrue(self.recover_near(seed, text, *options)[seed])

    def test_among_all_seeds_a_starting_room_gives_its_seed_and_no_false_one(self):
        seed = 3_000_000_000
        found = self.recover("\n".join([*self.screen(seed), STATUS]))
        self.assertIn(seed, found)
        self.assertLess(len(found), 20)
        for other in found:
            self.assertEqual(self.screen(other), self.screen(seed))

    def test_among_all_seeds_our_own_map_gives_its_seed(self):
        text = self.text("rogue", "level", "--seed", 6, "--version", "5.2")
        self.assertTrue(self.recover(text, "--version", "5.2")[6])

    def test_a_long_range_gives_just_what_a_short_one_in_it_does(self):
        # A long range is searched backwards from the room's draws, and a short one seed by seed.
        first, last = 3_570_000_000, 3_571_000_000
        text = self.text("rogue", "screen", "--seed", 3_000_000_000)
        short = self.recover(text, "--played", "--seeds", f"{first}..{last}")
        long = self.recover(text, "--played", "--seeds", f"0..{last}")
        self.assertEqual({seed: exact for seed, exact in long.items() if seed >= first}, short)
        self.assertGreater(len(short), 3)

    def test_a_room_after_some_turns_needs_saying_so(self):
        moved, options = TYPED.replace(".@|", "@.|"), ("--seeds", "3000000000")
        self.assert_refused("--played", "rogue", "recover", *options, stdin=moved)
        self.assertEqual(self.recover(moved, "--played", *options), {3_000_000_000: False})

    def test_a_wrong_margin_can_be_ignored(self):
        text, options = textwrap.indent(TYPED, " " * 12), ("--seeds", "3000000000")
        self.assert_refused("--anywhere", "rogue", "recover", *options, stdin=text)
        self.assertEqual(self.recover(text, "--anywhere", *options), {3_000_000_000: True})

    def test_a_half_explored_map_is_enough(self):
        rows = self.json("rogue", "level", "--seed", 1)["map"]
        explored = "\n".join(row[:55] for row in rows[8:]).replace(":", ".").replace("%", "@")
        self.assertEqual(self.recover_near(1, explored), {1: False})

    def test_what_cannot_be_a_first_level_is_refused(self):
        for cause, text in (
            ("no whole room", ""),
            ("no whole room", TYPED.replace("-----+-----", "")),
            ("level 3", TYPED + STATUS.replace("1", "3", 1)),
            ("line 3, column 3", TYPED.replace("|..", "|.7")),
            ("at most 25 by 7", "\n".join(["-" * 30, *["|" + "." * 28 + "|"] * 2, "-" * 30])),
            ("limit", " " * 2_000_000),
        ):
            self.assert_refused(cause, "rogue", "recover", stdin=text)
