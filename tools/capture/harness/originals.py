"""Recognises the user's files by their hashes."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from harness.source import CaptureError, Original, Source

LARGEST_ORIGINAL = 64 << 20


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def identity_of(path: Path, originals: Sequence[Original]) -> str:
    """The file's hash, or that of the original of which it is another build."""
    built = [original for original in originals if original.marks]
    if built and os.access(path, os.X_OK) and path.stat().st_size <= LARGEST_ORIGINAL:
        content = path.read_bytes()
        for original in built:
            if content.startswith(b"\x7fELF") and all(mark in content for mark in original.marks):
                return original.sha256
    return sha256_of(path)


def match_sources(
    sources: Sequence[Source], paths: Sequence[Path]
) -> list[tuple[Source, dict[str, Path]]]:
    """Returns each source whose originals are all among the given files and folders."""
    originals = [original for source in sources for original in source.originals]
    known = {original.sha256 for original in originals}
    expected = "".join(
        f"\n  {original.sha256}  {original.name} ({source.name})"
        + (f", or an executable that holds {list(original.marks)}" if original.marks else "")
        for source in sources
        for original in source.originals
    )
    found: dict[str, Path] = {}
    named: set[str] = set()
    for path in paths:
        if path.is_dir():
            for file in sorted(path.rglob("*")):
                if file.is_file() and file.stat().st_size <= LARGEST_ORIGINAL:
                    found[identity_of(file, originals)] = file
            continue
        digest = identity_of(path, originals)
        if digest not in known:
            raise CaptureError(
                f"{path} is not a known original: its SHA-256 is {digest}. Known:{expected}"
            )
        found[digest] = path
        named.add(digest)

    matches = []
    for source in sources:
        missing = [original for original in source.originals if original.sha256 not in found]
        if not missing:
            matches.append((source, {o.name: found[o.sha256] for o in source.originals}))
        elif any(original.sha256 in named for original in source.originals):
            raise CaptureError(
                f"{source.name} also needs {missing[0].name}, SHA-256 {missing[0].sha256}"
            )
    if not matches:
        raise CaptureError(f"no complete set of originals is there. Known:{expected}")
    return matches
