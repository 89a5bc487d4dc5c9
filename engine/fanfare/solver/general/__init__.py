"""The general model: one fast move generator for any mix of parts. A new game gets this one."""

from .model import GeneralModel

__all__ = ["GeneralModel"]
