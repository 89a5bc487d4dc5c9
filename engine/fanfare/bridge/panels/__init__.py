"""What the panel over the table says in each mode."""

from ..modes import Mode, Previewing, Puzzling, Reviewing, Study, Watching
from ..protocol.replies import Panel
from .parts import preview
from .playback import playback
from .playing import in_play
from .studying import in_puzzle, in_review


def panel(mode: Mode) -> Panel | None:
    if isinstance(mode, Previewing) or (isinstance(mode, Study) and mode.peeking):
        return preview(mode.session)
    if isinstance(mode, Watching):
        return playback(mode)
    if isinstance(mode, Reviewing):
        return in_review(mode)
    return in_puzzle(mode) if isinstance(mode, Puzzling) else in_play(mode)
