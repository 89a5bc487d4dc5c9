"""Generates the page's TypeScript declarations from the engine's protocol types."""

import inspect
import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from fanfare.bridge.context import HANDLERS
from fanfare.bridge.protocol import replies, reply, requests, table

from .facts import Language, Site
from .prepared import Script
from .setup import WEB

PATH = WEB / "src/protocol.d.ts"
_HEAD = """// Made by `python3 build.py generate`. Do not edit.
// The source, which explains each field, is engine/fanfare/bridge/protocol/ and tools/facts.py.
"""
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_ALIASES: dict[str, Any] = {
    "Request": requests.Request,
    "ModeName": requests.ModeName,
    "Question": requests.Question,
    "StorageRisk": requests.StorageRisk,
    "Command": replies.Command,
    "Condition": replies.Condition,
    "Piles": table.Piles,
}


class _Writer:
    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def name(self, kind: Any) -> str:
        return next((name for name, alias in _ALIASES.items() if alias == kind), "") or self.spell(
            kind
        )

    def spell(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if is_typeddict(kind):
            return self._interface(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.name, parts))
        if origin is list:
            return f"Array<{self.name(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.name, parts))}]"
        if origin is dict:
            return f"Record<{self.name(parts[0])}, {self.name(parts[1])}>"
        return _PLAIN[kind]

    def _interface(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self.interfaces:
            fields = "".join(
                f"  {field}{'?' * (field in kind.__optional_keys__)}: {self.name(hint)};\n"
                for field, hint in get_type_hints(kind).items()
            )
            about = f"/** {inspect.cleandoc(kind.__doc__)} */\n" if kind.__doc__ else ""
            self.interfaces[name] = f"{about}export interface {name} {{\n{fields}}}\n"
        return name


def declarations() -> str:
    writer = _Writer()
    aliases = [f"export type {name} = {writer.spell(kind)};\n" for name, kind in _ALIASES.items()]
    for root in (requests.Call, reply.Reply, table.GameFacts, Site, Language, Script):
        writer.name(root)
    answers = {op: get_type_hints(handler)["return"] for op, handler in HANDLERS.items()}
    lines = "".join(
        f"  {op}: {writer.name(kind)};\n"
        for op, kind in sorted(answers.items())
        if kind is not NoneType
    )
    by_request = (
        f"/** The `answer` that each request gets. */\nexport interface Answers {{\n{lines}}}\n"
    )
    interfaces = [text for _, text in sorted(writer.interfaces.items())]
    return "\n".join([_HEAD, *aliases, by_request, *interfaces])
