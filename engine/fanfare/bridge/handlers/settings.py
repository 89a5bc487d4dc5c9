"""The requests that change the player's settings."""

from ...library import settings
from ..context import RequestContext, command, query
from ..protocol.requests import Refresh, SetGrade, SetSetting, SetSettings


@query
def refresh(context: RequestContext, request: Refresh) -> None:
    """Do nothing, since every reply has the settings and the day as they now are."""


@command
def set_setting(context: RequestContext, request: SetSetting) -> None:
    settings.change(context.store, {request["name"]: request["value"]})


@command
def set_settings(context: RequestContext, request: SetSettings) -> None:
    settings.change(context.store, settings.valid(request["settings"]))


@command
def set_grade(context: RequestContext, request: SetGrade) -> None:
    settings.set_grade(context.store, context.mode.session.game.id, request["grade"])
