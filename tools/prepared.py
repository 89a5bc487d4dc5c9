"""Replies that the engine gives at build time, so that the page can play before Python is up."""

import gzip
import json
import random
from base64 import b64encode
from typing import Any, TypedDict

from fanfare.bridge import first_look
from fanfare.bridge.buttons import move_request
from fanfare.bridge.engine import Engine
from fanfare.bridge.memory_tab import MemoryTab
from fanfare.bridge.protocol.replies import Condition
from fanfare.bridge.protocol.reply import Reply
from fanfare.bridge.protocol.requests import Request
from fanfare.library import game_store, migration
from fanfare.library.guides import guide_for
from fanfare.library.records import read_record
from fanfare.rules import Game

OPENINGS = 3
"""How many deals of each game are laid out in advance, for a player new only to that game."""
_SECONDS = 4_102_444_877
"""When the replies are given: a number that is in them for no other reason."""


class ScriptStep(TypedDict):
    reply: Reply
    next: list[tuple[Request, int]]
    """The requests that can follow, each with the step that answers it."""


class Script(TypedDict):
    """It starts with the reply to opening the page. The page puts an id of its own in the place of
    `id`, and the present time in the place of `seconds`."""

    id: str
    seconds: str
    steps: list[ScriptStep]


class PreparedStart(TypedDict):
    """When the page may begin one of some scripts, and the requests to follow in it at once."""

    when: list[list[Condition]]
    scripts: list[int]
    requests: list[Request]


def _last_reply(seed: str, requests: list[Request]) -> tuple[Reply, MemoryTab]:
    """Send requests from empty storage. A question's reply includes the coach's answer."""
    random.seed(seed)
    tab, view = MemoryTab(Engine().call), None
    for request in requests:
        reply = tab.send(request, _SECONDS * 1000)
        while request["op"] == "ask" and reply["busy"]:
            reply |= tab.send({"op": "think", "seconds": 1}, _SECONDS * 1000)
        if reply.get("view") == view:
            reply.pop("view", None)
        view = reply.get("view", view)
    del reply["reads"], reply["busy"]
    # The player may have other games, which the migration has yet to see.
    reply["writes"].pop(migration.DONE, None)
    return reply, tab


def _script(game: Game, seed: str, line: list[Request]) -> Script:
    """A step for each request of the line, and one for closing each step's panel."""
    steps: list[ScriptStep] = []
    before = None
    for count, request in enumerate(line, 1):
        reply, tab = _last_reply(seed, line[:count])
        if before:
            before["next"].append((request, len(steps)))
        before = ScriptStep(reply=reply, next=[])
        steps.append(before)
        if reply["screen"]["panel"]:
            dismiss: Request = {"op": "dismiss"}
            before["next"].append((dismiss, len(steps)))
            steps.append({"reply": _last_reply(seed, [*line[:count], dismiss])[0], "next": []})
    own = read_record(tab.own[game_store.COPY + game.id]).id
    return {"id": own, "seconds": str(_SECONDS), "steps": steps}


def opening(game: Game, number: int) -> Script:
    """A new deal, as a frame or a player who knows other games gets it."""
    return _script(game, f"{game.id} {number}", [{"op": "open", "game": game.id, "embedded": True}])


def welcome(game: Game, whole: bool) -> Script | None:
    """A newcomer's offer and the guide's first step, or its `whole` course."""
    guide = guide_for(game)
    if not guide:
        return None
    line: list[Request] = [{"op": "open", "game": game.id}, {"op": "guide", "game": game.id}]
    if whole:
        line += [*map(move_request, guide.moves), {"op": "ask", "question": "verdict"}]
    return _script(game, game.id, line)


def first_deals(game: Game, whole_guide: bool) -> tuple[list[Script], list[PreparedStart]]:
    """A game's scripts, and the conditions for each."""
    scripts = [opening(game, number) for number in range(OPENINGS)]
    plain = PreparedStart(
        when=first_look.for_new_deal(game.id), scripts=[*range(OPENINGS)], requests=[]
    )
    if not (guided := welcome(game, whole_guide)):
        return scripts, [plain]
    guide: Request = {"op": "guide", "game": game.id}
    return [*scripts, guided], [
        PreparedStart(when=first_look.for_guide(game.id), scripts=[OPENINGS], requests=[guide]),
        PreparedStart(when=first_look.for_newcomer(game.id), scripts=[OPENINGS], requests=[]),
        plain,
    ]


def packed(value: object) -> str:
    """As gzipped JSON in base64, so that the page parses only the game that it opens."""
    text = json.dumps(value, separators=(",", ":"))
    return b64encode(gzip.compress(text.encode(), mtime=0)).decode()


def changes(old: Any, new: Any) -> Any:
    """What turns one JSON value into another: a list of its replacement, or changes by key."""
    if isinstance(old, list | tuple) and isinstance(new, list | tuple):
        if len(old) == len(new):
            return changes(dict(enumerate(old)), dict(enumerate(new)))
    elif isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: changes(old[key], new[key]) for key in old if old[key] != new[key]}
    return [new]
