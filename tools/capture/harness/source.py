"""What a game's capture script declares."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

Case = dict[str, Any]


class CaptureError(Exception):
    """A failure that the user can act on. Its text is the whole message."""


@dataclass(frozen=True)
class Original:
    """A file that the user supplies."""

    name: str
    sha256: str
    marks: Sequence[bytes] = ()
    """For a program that each user builds, and whose hash so varies: any executable that holds all
    of these is taken for it. The capture must then check how it behaves."""


@dataclass(frozen=True)
class Settings:
    """The user's choices."""

    mame: str | None = None
    timeout: float = 60.0
    """Seconds that the original may stay silent before it counts as hung."""


@dataclass(frozen=True)
class Dump:
    """One fixture file: cases with the fields of one of reseed's datasets."""

    name: str
    dataset: str
    cases: Iterable[Case]
    digest_of: Sequence[str] = ()
    """Fields to replace with one digest, for domains too large to keep whole."""


@dataclass(frozen=True)
class Source:
    """One release of a game, captured into fixtures/GAME/NAME."""

    name: str
    grade: Literal["emulator", "native", "documented"]
    originals: Sequence[Original]
    tool: Callable[[Settings], str]
    """Names what runs the original, with its version."""
    dumps: Callable[[Mapping[str, Path], Settings], Iterable[Dump]]
    """Given the originals by name. Each dump is read to its end before the next is asked for."""
    entry_points: Mapping[str, int | str] = field(default_factory=dict)
