"""How many times each pass that counts has run since it last started afresh."""

from collections import Counter
from collections.abc import Iterable

from runner.player.runtime.state import State
from runner.program.picture import Pass


class RunCounts:
    def __init__(self) -> None:
        self._counts = Counter[Pass]()
        self._watched: dict[Pass, list[bytes]] = {}

    def restart(self, due: Iterable[Pass], state: State) -> list[Pass]:
        """Starts afresh those that are about to run with other values than they last did, and gives them."""
        restarted = []
        for each in dict.fromkeys(each for each in due if each.restart):
            # Adding zero makes -0 and 0 alike.
            now = [(state.values.rows(value) + 0.0).tobytes() for value in each.restart]
            if now != self._watched.get(each) and self._would_run(each, 0, state):
                self._watched[each], self._counts[each] = now, 0
                restarted.append(each)
        return restarted

    def admit(self, each: Pass, state: State) -> bool:
        """Whether the pass runs now. If it does, that run is counted."""
        if not each.runs:
            return bool(state.values.number(each.when))
        if is_admitted := self._would_run(each, self._counts[each], state):
            self._counts[each] += 1
            state.put(each.runs, self._counts[each])
        return is_admitted

    @staticmethod
    def _would_run(each: Pass, earlier_runs: int, state: State) -> bool:
        assert each.runs
        state.put(each.runs, earlier_runs)
        return bool(state.values.number(each.when))
