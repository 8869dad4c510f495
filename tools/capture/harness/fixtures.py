"""Writes fixtures and their manifests. The format is described in docs/verification.md."""

import hashlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.originals import sha256_of
from harness.source import CaptureError, Case, Dump, Settings, Source

FORMAT = 1


def compact(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def digested(case: Case, fields: Sequence[str]) -> Case:
    digest = hashlib.sha256(compact([case[name] for name in fields])).hexdigest()
    kept = {name: value for name, value in case.items() if name not in fields}
    return kept | {"digest": digest[:16]}


def write_dump(dump: Dump, folder: Path) -> dict[str, object]:
    """Writes one file and returns its entry in the manifest."""
    plain = folder / f"{dump.name}.jsonl"
    count = 0
    with plain.open("wb") as file:
        for count, case in enumerate(dump.cases, start=1):
            file.write(compact(digested(case, dump.digest_of) if dump.digest_of else case) + b"\n")
            if count % 100 == 0 and sys.stderr.isatty():
                print(f"{dump.name}: {count}", end="\r", file=sys.stderr)
    if count == 0:
        raise CaptureError(f"the original gave no case for {dump.name}")
    print(f"{dump.name}: {count} cases", file=sys.stderr)
    subprocess.run(["zstd", "-19", "--quiet", "--rm", plain], check=True)
    packed = folder / f"{plain.name}.zst"
    entry: dict[str, object] = {
        "file": packed.name,
        "dataset": dump.dataset,
        "cases": count,
        "sha256": sha256_of(packed),
    }
    if dump.digest_of:
        entry["digest_of"] = list(dump.digest_of)
    return entry


def write_source(
    game: str, source: Source, files: Mapping[str, Path], settings: Settings, folder: Path
) -> None:
    folder.mkdir()
    manifest = {
        "format": FORMAT,
        "grade": source.grade,
        "originals": [{"name": name, "sha256": sha256_of(path)} for name, path in files.items()],
        "tool": source.tool(settings),
        "entry_points": {
            name: f"0x{place:04X}" if isinstance(place, int) else place
            for name, place in source.entry_points.items()
        },
        "command": " ".join(["tools/capture/run", game, *(o.name for o in source.originals)]),
        "dumps": [write_dump(dump, folder) for dump in source.dumps(files, settings)],
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


def capture(
    game: str,
    matches: Sequence[tuple[Source, Mapping[str, Path]]],
    settings: Settings,
    fixtures: Path,
) -> None:
    """Captures every source aside, and replaces the old fixtures only when all are whole."""
    fixtures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".capture-", dir=fixtures) as name:
        aside = Path(name)
        for source, files in matches:
            write_source(game, source, files, settings, aside / source.name)
        (fixtures / game).mkdir(exist_ok=True)
        for source, _ in matches:
            target = fixtures / game / source.name
            if target.exists():
                target.rename(aside / f"{source.name}.old")
            (aside / source.name).rename(target)
            print(f"wrote {target}", file=sys.stderr)
