"""A time source that moves only when it is told to."""

import time
from collections import namedtuple

Timer = namedtuple("Timer", "cancel")


class FakeTime:
    def __init__(self):
        self.seconds = 0.0
        self.timers = {}
        self._began = int(time.time())  # So that new files do not look old.

    def now(self):
        return self.seconds

    def time_of_day(self):
        return self._began + self.seconds

    def call_later(self, seconds, callback):
        key = object()
        self.timers[key] = (self.seconds + seconds, callback)
        return Timer(lambda: self.timers.pop(key, None))

    def advance(self, seconds):
        end = self.seconds + seconds
        while due := [key for key, (moment, _) in self.timers.items() if moment <= end]:
            moment, callback = self.timers.pop(min(due, key=lambda key: self.timers[key][0]))
            self.seconds = max(self.seconds, moment)
            callback()
        self.seconds = end

    def jump(self, seconds):
        """As when the process was too busy to notice."""
        self.seconds += seconds
