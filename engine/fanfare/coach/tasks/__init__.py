"""What a puzzle asks of the player, and whether their moves have done it."""

from .judging import Judgement, State, judged
from .setting import task_for, way_on
from .task import Task

__all__ = ["Judgement", "State", "Task", "judged", "task_for", "way_on"]
