"""A finger, through the browser's own touch pipeline.

It really waits, and also stamps each event with when it was meant to happen, so that a slow
machine cannot turn one gesture into another.
"""

import time

FRAME = 0.016


class Finger:
    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.now = 0
        self.at = None

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": self.now}
        self.devtools.send("Input.dispatchTouchEvent", event)
        return self

    def pause(self, seconds):
        self.now = (self.now or time.time()) + seconds
        self.page.wait_for_timeout(max(0, self.now - time.time()) * 1000)
        return self

    def down(self, point):
        self.now, self.at = max(self.now, time.time()), point
        return self._send("Start", point)

    def slide(self, end, steps=5):
        (x, y), self.at = self.at, end
        for i in range(1, steps + 1):
            point = x + (end[0] - x) * i / steps, y + (end[1] - y) * i / steps
            self.pause(FRAME)._send("Move", point)
        return self

    def up(self):
        return self._send("End")

    def drag(self, start, *path, steps=5):
        self.down(start)
        for point in path:
            self.slide(point, steps)
        return self.up()

    def taps(self, points, apart):
        """`apart` is the time from each lift to the next touch."""
        self.now = max(self.now, time.time())
        for i, point in enumerate(points):
            self.pause(apart if i else 0)._send("Start", point).pause(0.05).up()

    def spread(self, left, right, by):
        """Two fingers, which land a moment apart."""
        self.down(left).pause(0.03)._send("Start", left, right)
        for step in range(6, by + 1, 6):
            self.pause(FRAME)._send("Move", (left[0] - step, left[1]), (right[0] + step, right[1]))
        self.up()

    def overlapping_taps(self, first, second):
        """Two thumbs, of which the second lands before the first has lifted."""
        self.down(first).pause(0.03)._send("Start", first, second).pause(0.03)
        self._send("End", first).pause(0.03).up()
