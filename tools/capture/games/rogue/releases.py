"""Where each release keeps a level, and how to read it as a record of reseed's."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import ClassVar

from games.rogue.process import COLUMNS, ROWS, Members, Rogue
from harness.source import Case

DARK, GONE, MAZE, CURSED = 1, 2, 4, 1
PASSAGE_FLAG, REAL_FLAG, TRAP_BITS = 0x80, 0x10, 0x07
ITEM_KINDS = {
    "!": "potion",
    "?": "scroll",
    ":": "food",
    ")": "weapon",
    "]": "armor",
    "=": "ring",
    "/": "wand",
    ",": "amulet",
}
# In the order of the later releases' numbers.
TRAPS = ["trapdoor", "arrow", "sleeping gas", "bear", "teleport", "dart", "rust", "mysterious"]
UNUSED_ARMOR_CLASS = 11
NOT_REAL = re.compile(b"[" + re.escape(bytes(b for b in range(256) if not b & REAL_FLAG)) + b"]")


def place(members: Members, name: str) -> Case:
    return {"x": members[f"{name}.x"], "y": members[f"{name}.y"]}


class Release(ABC):
    """What the releases share. `expressions` maps our names to theirs."""

    version: ClassVar[str]
    last_window = 1
    mean_flag, running_flag = 0o4000, 0o20000
    expressions: ClassVar[Mapping[str, str]] = {
        name: name
        for name in (
            *("new_level", "seed", "dnum", "level", "max_level", "no_food", "amulet", "rooms"),
            *("mlist", "lvl_obj", "monsters", "a_class", "oldrp"),
            *("p_colors", "s_names", "r_stones", "ws_made", "ws_type"),
        )
    } | {"exit": "rooms[0].r_exit[0]"}

    def __init__(self, rogue: Rogue) -> None:
        self.rogue = rogue

    @abstractmethod
    def things(self, first: int, kind: str) -> list[Members]:
        """A linked list of monsters or items, oldest first."""

    @abstractmethod
    def terrain(self) -> tuple[list[str], dict[tuple[int, int], str]]:
        """The map, and what is hidden in it by (y, x): "door", "passage" or a kind of trap."""

    def state(self) -> Case:
        rogue = self.rogue
        return {
            "state": rogue.number("seed") & 0xFFFFFFFF,
            "food": rogue.number("no_food"),
            "has_amulet": bool(rogue.number("amulet")),
            "deepest": max(rogue.number("max_level"), rogue.number("level")),
            "genocide": "genocide" in rogue.layouts and bool(rogue.number("genocide")),
        }

    def next_level(self) -> Case:
        """Has the game make a level."""
        rogue = self.rogue
        before = self.state()
        # The command loop would have set this. A second message on arrival follows the pointer.
        rogue.set("oldrp", rogue.address("rooms"))
        rogue.call("new_level")
        after = self.state()
        rooms = rogue.array("rooms")
        items = self.things(rogue.number("lvl_obj"), "item")
        glyphs, hidden = self.terrain()
        return {
            "depth": rogue.number("level"),
            "rooms": [self.room(room) for room in rooms],
            **before,
            "gold": [
                place(it, "r_gold") | {"amount": it["r_goldval"]} for it in rooms if it["r_goldval"]
            ],
            "monsters": [self.monster(it) for it in self.things(rogue.number("mlist"), "monster")],
            "doors": list(self.doors(rooms, hidden)),
            "secret_passages": [
                {"x": x, "y": y} for (y, x), it in hidden.items() if it == "passage"
            ],
            "items": [
                place(it, "o_pos") | self.item(it) for it in items if chr(it["o_type"]) != "*"
            ],
            "traps": [{"x": x, "y": y, "kind": it} for (y, x), it in hidden.items() if it in TRAPS],
            "stairs": next(
                {"x": row.index("%"), "y": y} for y, row in enumerate(glyphs) if "%" in row
            ),
            "hero": place(rogue.array("player")[0], "t_pos"),
            "map": glyphs,
            **{f"{name}_after": after[name] for name in ("state", "food", "genocide")},
        }

    def appearances(self) -> Case:
        def looks(kind: str, variable: str) -> list[Case]:
            texts = (self.rogue.text(it[""]) for it in self.rogue.array(variable))
            return [
                {"name": n, "appearance": t} for n, t in zip(self.names[kind], texts, strict=True)
            ]

        forms = (self.rogue.text(it[""]) for it in self.rogue.array("ws_type"))
        return {
            "potions": looks("potion", "p_colors"),
            "scrolls": looks("scroll", "s_names"),
            "rings": looks("ring", "r_stones"),
            "wands": [
                it | {"form": f} for it, f in zip(looks("wand", "ws_made"), forms, strict=True)
            ],
        }

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """A name comes first in each table's entries. Some tables end in an empty entry."""
        tables = {
            kind: [
                self.rogue.text(name)
                for it in self.rogue.array(kind)
                if (name := [*it.values()][0])
            ]
            for kind in ("potion", "scroll", "ring", "wand", "weapon", "armor", "monsters")
        }
        return tables | {"food": ["ration", "fruit"], "amulet": ["Amulet of Yendor"]}

    def room(self, room: Members) -> Case:
        flags = room["r_flags"]
        return place(room, "r_pos") | {
            "width": room["r_max.x"],
            "height": room["r_max.y"],
            "gone": bool(flags & GONE),
            "dark": bool(flags & DARK),
            "maze": bool(flags & MAZE),
        }

    def doors(self, rooms: list[Members], hidden: Mapping[tuple[int, int], str]) -> Iterator[Case]:
        for index, room in enumerate(rooms):
            if not room["r_flags"] & MAZE:
                first = self.rogue.address("exit") + index * self.rogue.layouts["rooms"].size
                for door in self.rogue.at(first, "exit", room["r_nexits"]):
                    yield door | {"room": index, "secret": (door["y"], door["x"]) in hidden}

    def monster(self, monster: Members) -> Case:
        return place(monster, "t_pos") | {
            "letter": chr(monster["t_type"]),
            "name": self.names["monsters"][monster["t_type"] - ord("A")],
            "disguise": chr(monster["t_disguise"] or monster["t_type"]),
            "hit_points": monster["t_stats.s_hpt"],
            "mean": bool(monster["t_flags"] & self.mean_flag),
            "awake": bool(monster["t_flags"] & self.running_flag),
            "carries": [self.item(it) for it in self.things(monster["t_pack"], "item")],
        }

    def item(self, item: Members) -> Case:
        kind, which = ITEM_KINDS[chr(item["o_type"])], item["o_which"]
        # One member holds an armor's class, a ring's bonus or a wand's charges.
        shared = item["o_arm" if "o_arm" in item else "o_ac"]
        bonus = 0
        if kind == "weapon":
            bonus = item["o_hplus"]
        elif kind == "armor":
            bonus = self.rogue.array("a_class")[which][""] - shared
        elif kind == "ring" and shared != UNUSED_ARMOR_CLASS:
            bonus = shared
        return {
            "kind": kind,
            "name": self.names[kind][which],
            "count": 1 if kind == "amulet" else item["o_count"],
            "bonus": bonus,
            "charges": shared if kind == "wand" else 0,
            "cursed": bool(item["o_flags"] & CURSED),
        }


class Release5(Release):
    """A map in columns of 32 cells, with flags for each cell."""

    expressions = {
        **Release.expressions,
        "player": "player._t",
        "monster": "player._t",
        "item": "player._o",
    }

    @abstractmethod
    def cells(self) -> tuple[bytes, bytes]:
        """Glyphs and flags."""

    def things(self, first: int, kind: str) -> list[Members]:
        things: list[Members] = []
        while first:
            things += self.rogue.at(first, kind)
            first = things[-1]["l_next"]
        return things[::-1]

    def terrain(self) -> tuple[list[str], dict[tuple[int, int], str]]:
        glyphs, flags = self.cells()
        hidden = {}
        for index in (match.start() for match in NOT_REAL.finditer(flags)):
            x, y = divmod(index, 32)
            if flags[index] & PASSAGE_FLAG:
                hidden[y, x] = "passage"
            else:
                hidden[y, x] = "door" if glyphs[index] in b"-|" else TRAPS[flags[index] & TRAP_BITS]
        rows = [glyphs[y::32][:COLUMNS].decode() for y in range(ROWS)]
        return rows, dict(sorted(hidden.items()))


class Release544(Release5):
    version = "5.4.4"
    expressions = {
        **Release5.expressions,
        "places": "places",
        "potion": "pot_info",
        "scroll": "scr_info",
        "ring": "ring_info",
        "wand": "ws_info",
        "weapon": "weap_info",
        "armor": "arm_info",
    }

    def cells(self) -> tuple[bytes, bytes]:
        places, size = self.rogue.raw("places"), self.rogue.layouts["places"].size
        return places[0::size], places[1::size]


class Before54(Release):
    expressions = {
        "potion": "p_magic",
        "scroll": "s_magic",
        "ring": "r_magic",
        "wand": "ws_magic",
        "weapon": "w_names",
        "armor": "a_names",
    }

    def room(self, room: Members) -> Case:
        """These never set a gone room's height, so it is left over from an earlier level."""
        return super().room(room) | ({"height": 0} if room["r_flags"] & GONE else {})


class Release52(Before54, Release5):
    version = "5.2"
    expressions = {
        **Release5.expressions,
        **Before54.expressions,
        "glyphs": "_level",
        "flags": "_flags",
        "genocide": "got_genocide",
    }

    def cells(self) -> tuple[bytes, bytes]:
        return self.rogue.raw("glyphs"), self.rogue.raw("flags")


class Release36(Before54):
    """Its map is a curses window."""

    version = "3.6"
    last_window = 3
    mean_flag, running_flag = 0o40, 0o4
    expressions = {
        **Release.expressions,
        **Before54.expressions,
        "player": "player",
        "monster": "player",
        "item": "*cur_weapon",
        "link": "*mlist",
        "traps": "traps",
        "ntraps": "ntraps",
    }

    def things(self, first: int, kind: str) -> list[Members]:
        things: list[Members] = []
        while first:
            link = self.rogue.at(first, "link")[0]
            things += self.rogue.at(link["l_data"], kind)
            first = link["l_next"]
        return things[::-1]

    def terrain(self) -> tuple[list[str], dict[tuple[int, int], str]]:
        rows = self.rogue.screen
        kinds = dict(zip(">{$}~`", TRAPS, strict=False))
        traps = {
            (trap["tr_pos.y"], trap["tr_pos.x"]): kinds[chr(trap["tr_type"])]
            for trap in self.rogue.array("traps")[: self.rogue.number("ntraps")]
        }
        return rows, {
            (y, match.start()): "door" if match[0] == "&" else traps[y, match.start()]
            for y, row in enumerate(rows)
            for match in re.finditer("[&^]", row)
        }
