"""Which passes a frame runs, when some of them keep to the clock."""

import math
from collections import defaultdict
from collections.abc import Sequence

from runner.program.picture import Pass

_SLACK = 1e-9
_MOST_OWED = 1000  # A lesson that nobody has looked at for long does not make up for all of it.


class Schedule:
    def __init__(self, passes: Sequence[Pass]) -> None:
        self._passes = passes
        self._timed = [each for each in passes if each.every]
        self._counts: dict[Pass, int] = {}

    def due(self, time: float) -> Sequence[Pass]:
        """The runs that fell between frames, in the order of their times, and then the frame itself."""
        if not self._timed:
            return self._passes
        moments: defaultdict[float, list[Pass]] = defaultdict(list)
        for each in self._timed:
            count = math.floor((time + _SLACK) / each.every)
            for number in range(max(self._counts.get(each, count), count - _MOST_OWED), count):
                moments[round((number + 1) * each.every, 9)].append(each)
            self._counts[each] = count
        *earlier, last = [moments[moment] for moment in sorted(moments)] or [[]]
        frame = [each for each in self._passes if not each.every or each in last]
        return [*(each for runs in earlier for each in runs), *frame]
