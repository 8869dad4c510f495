"""Rogue: the user's own build of the program, running natively."""

import hashlib
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from games.rogue.process import Hang, running
from games.rogue.releases import Release, Release36, Release52, Release544
from harness.source import CaptureError, Case, Dump, Original, Settings, Source

STATE_KEYS = ("state", "depth", "food", "has_amulet", "deepest", "genocide")
STATE_VARIABLES = ("seed", "level", "no_food", "amulet", "max_level", "genocide")


def spread(count: int, salt: str) -> list[int]:
    """Numbers all over 32 bits, with no pattern that the game's generator could share."""
    data = hashlib.shake_128(salt.encode()).digest(4 * count)
    return [int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4)]


def lines_of(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for member in value.values():
            yield from lines_of(member)
    elif isinstance(value, list):
        yield str(len(value))
        for item in value:
            yield from lines_of(item)
    else:
        yield str(int(value) if isinstance(value, bool) else value)


def checksum(value: object) -> str:
    """As tools/cli/rogue/checksum.hpp describes."""
    text = "\n".join(lines_of(value)) + "\n"
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()[:16]


def checksums(cases: Iterable[Case], *keys: str) -> Iterator[Case]:
    for case in cases:
        kept = {key: case[key] for key in ("version", *keys)}
        yield kept | {"checksum": checksum(case) if "map" in case else "hangs"}


def descent(release: Release, seed: int, deepest: int) -> Iterator[Case]:
    """Ends early, with a case that has no map, if the original hangs."""
    rogue = release.rogue
    keys = {"version": release.version, "seed": seed}
    depth = 1
    try:
        with rogue.game(seed, release.last_window):
            if rogue.number("dnum") & 0xFFFFFFFF != seed:
                raise CaptureError("this build does not take its seed from the clock")
            appearances = release.appearances()
            for depth in range(1, deepest + 1):
                rogue.set("level", depth)
                yield keys | release.next_level() | appearances
    except Hang:
        yield keys | {"depth": depth}


def descents(release: Release, seeds: Iterable[int], deepest: int) -> Iterator[Case]:
    return (case for seed in seeds for case in descent(release, seed, deepest))


def from_state(release: Release, values: Sequence[int]) -> Case:
    rogue = release.rogue
    with rogue.game(0, release.last_window):
        for variable, value in zip(STATE_VARIABLES, values, strict=True):
            if variable in rogue.layouts:
                rogue.set(variable, value)
        keys = {"version": release.version, "depth": rogue.number("level")}
        before = release.state()
        try:
            return keys | release.next_level()
        except Hang:
            return keys | before


def varied_states(count: int) -> Iterator[Sequence[int]]:
    for state, bits in zip(spread(count, "states"), spread(count, "choices"), strict=True):
        depth = 1 + (bits >> 16) % (127 if bits & 3 == 0 else 32)
        deepest = min(depth + (bits >> 2) % 3, 127)
        yield state, depth, (bits >> 5) % 6, bits >> 9 & 1, deepest, bits >> 10 & 1


def opening_screens(release: Release, seeds: Iterable[int]) -> Iterator[Case]:
    """What the terminal shows when the game first asks for a key, less the status line."""
    for seed in seeds:
        try:
            with release.rogue.game(seed, last_window=0):
                yield {
                    "version": release.version,
                    "seed": seed,
                    "screen": release.rogue.screen[:-1],
                }
        except Hang:
            continue


@dataclass(frozen=True)
class Plan:
    """What to capture from one release."""

    release: type[Release]
    original: Original
    fingerprint: str
    """The checksum of a few descents. It tells a faithful build from a changed one."""
    first_levels: Sequence[int]
    descents: Sequence[int]
    state_count: int
    deeper_descents: Sequence[int] = ()
    rare_states: Sequence[tuple[int, int]] = ()
    """The generator and depth of levels that take a rare path."""

    def dumps(self, files: Mapping[str, Path], settings: Settings) -> Iterator[Dump]:
        program = files[self.original.name]
        with running(program, self.release.expressions, settings) as rogue:
            release = self.release(rogue)
            found = checksum(list(descents(release, range(1, 9), 30)))
            if found != self.fingerprint:
                raise CaptureError(
                    f"{program} does not make the levels of {self.original.name}: its fingerprint"
                    f" is {found}, not {self.fingerprint}. It is changed, or another revision"
                )
            whole = chain(
                descents(release, self.first_levels[:100], 1),
                descents(release, self.descents[:6], 30),
            )
            yield Dump("levels", "levels", (case for case in whole if "map" in case))
            yield Dump("screens", "screens", opening_screens(release, self.first_levels[:500]))
            rare = ((state, depth, 0, 0, depth, 0) for state, depth in self.rare_states)
            states = chain(rare, varied_states(self.state_count))
            cases: Iterable[Case] = (from_state(release, values) for values in states)
            yield Dump("states", "state_checksums", checksums(cases, *STATE_KEYS))
            cases = chain(
                descents(release, self.descents, 26), descents(release, self.deeper_descents, 50)
            )
            yield Dump("descents", "checksums", checksums(cases, "seed", "depth"))
            cases = descents(release, self.first_levels, 1)
            yield Dump("first_levels", "checksums", checksums(cases, "seed"))


def build_of(name: str, sha256: str, version_text: bytes) -> Original:
    return Original(name, sha256, marks=(version_text, b".debug_info"))


def gdb_version(_: Settings) -> str:
    banner = subprocess.run(["gdb", "--version"], capture_output=True, text=True, check=True)
    return f"native, on an 80x24 terminal; memory laid out by {banner.stdout.splitlines()[0]}"


EDGES = [0, 1, 2, 2**31 - 1, 2**31, 2**32 - 1]
PLANS = [
    Plan(
        Release544,
        build_of(
            "rogue-5.4.4",
            "b2644e0e3227c2762371291dfbd221aa04b0c1bcf77ce302b6ab72ed71fc9d13",
            b"rogue (rogueforge) 09/05/07",
        ),
        fingerprint="e0bf3e1c649f8b43",
        first_levels=[*EDGES, *spread(100_000, "first levels")],
        # Of the last five, all but 1160 hang on the way.
        descents=[*EDGES, *spread(1000, "descents"), 560, 679, 1160, 1766, 1972],
        deeper_descents=range(290, 310),
        state_count=3000,
        rare_states=[
            *((3829436341, 32), (2420567589, 26)),  # Treasure in a maze's rock.
            *((4021851856, 22), (2901455491, 34)),  # Treasure on top of gold.
            *((1070406884, 38), (4168622220, 39)),  # A maze as the treasure room.
            *((2072160515, 26), (3050543176, 28)),  # Crowded.
            *((2479064428, 15), (458814843, 7)),  # No way out of a maze.
        ],
    ),
    Plan(
        Release52,
        build_of(
            "rogue-5.2.2",
            "dc53be4ca647f9a8c1420c045dc491146e6a6e0b51b4aef1f2125b5df1d86c24",
            b"5.2 (Berkeley) 4/11/82",
        ),
        fingerprint="6398735b043d3f7b",
        first_levels=[*EDGES, *spread(10_000, "first levels")],
        descents=[*EDGES, *spread(200, "descents")],
        state_count=1000,
        rare_states=[
            *((4020695695, 26), (3197880892, 20)),  # Two traps make one of no known kind.
            *((3451760209, 22), (2206747280, 27)),  # A full room.
        ],
    ),
    Plan(
        Release36,
        build_of(
            "rogue-3.6.2",
            "a1033aa1b149633d556ce1764d7475ac16d3c8127dc0cc4a8578329132543a4b",
            b"3.6 (Berkeley) 4/21/81",
        ),
        fingerprint="bee08a6c08a7c946",
        # Only 15 bits of a seed count, so these are all the first levels that there are.
        first_levels=[*EDGES[3:], *range(2**15)],
        descents=[*EDGES, *spread(200, "descents")],
        state_count=1000,
    ),
]

SOURCES = [
    Source(
        name=plan.release.version,
        grade="native",
        originals=[plan.original],
        tool=gdb_version,
        dumps=plan.dumps,
        entry_points={"each game": "main", "each level": "new_level"},
    )
    for plan in PLANS
]
