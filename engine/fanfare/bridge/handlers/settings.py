"""The requests that change the player's settings."""

from collections.abc import Mapping

from ...library import settings
from ..context import RequestContext, command, query
from ..protocol.requests import Refresh, SetGrade, SetSetting, SetSettings


@query
def refresh(context: RequestContext, request: Refresh) -> None:
    """Do nothing, since every reply has the settings and the day as they now are."""


@command
def set_setting(context: RequestContext, request: SetSetting) -> None:
    _change(context, {request["name"]: request["value"]})


@command
def set_settings(context: RequestContext, request: SetSettings) -> None:
    _change(context, settings.valid(request["settings"]))


def _change(context: RequestContext, changes: Mapping[str, object]) -> None:
    """Store the changes. A hint on show goes if it was given under the other rule for hints."""
    was_fair, own = context.settings["fairHints"], context.mode.own
    settings.change(context.store, changes)
    if context.settings["fairHints"] != was_fair and own and context.mode is own:
        context.enter(own.suspended())


@command
def set_grade(context: RequestContext, request: SetGrade) -> None:
    settings.set_grade(context.store, context.mode.session.game.id, request["grade"])
