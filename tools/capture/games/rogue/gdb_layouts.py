"""Runs inside gdb. Prints the address and layout of each C expression in $EXPRESSIONS."""

import json
import os
from collections.abc import Iterator
from typing import Any

import gdb  # type: ignore[import-not-found, import-untyped, unused-ignore]


def members(kind: Any, name: str = "", offset: int = 0) -> Iterator[tuple[str, int, str]]:
    """Names, offsets, and codes of the struct module. Arrays other than text are left out."""
    kind = kind.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_STRUCT:
        for field in kind.fields():
            path = f"{name}.{field.name.lstrip('_')}".lstrip(".")
            yield from members(field.type, path, offset + field.bitpos // 8)
    elif kind.code == gdb.TYPE_CODE_ARRAY:
        if kind.target().sizeof == 1:
            yield name, offset, f"{kind.sizeof}s"
    else:
        yield name, offset, {1: "b", 2: "h", 4: "i", 8: "q"}[kind.sizeof]


def describe(expression: str) -> dict[str, Any]:
    value = gdb.parse_and_eval(expression)
    kind = value.type.strip_typedefs()
    item = kind.target() if kind.code == gdb.TYPE_CODE_ARRAY else kind
    return {
        "address": int(value.address),
        "size": item.sizeof,
        "count": kind.sizeof // item.sizeof,
        "members": list(members(item)),
    }


print(
    json.dumps({name: describe(it) for name, it in json.loads(os.environ["EXPRESSIONS"]).items()})
)
