"""The handlers of the requests that belong to no mode. Importing them registers them."""

from . import (
    chooser,
    hidden,
    house_rules,
    opening,
    player_data,
    recent,
    resuming,
    setting_up,
    settings,
    sharing,
    statistics,
    today,
)

__all__ = [
    "chooser",
    "hidden",
    "house_rules",
    "opening",
    "player_data",
    "recent",
    "resuming",
    "setting_up",
    "settings",
    "sharing",
    "statistics",
    "today",
]
