"""A limit on a total, for parts that are each legal."""

from runner.source.diagnostic import LessonError, fault
from runner.source.messages import Message
from runner.source.place import Place


class Budget:
    def __init__(self, limit: int, what: Message, hint: Message) -> None:
        self._limit, self._what, self._hint, self._spent = limit, what, hint, 0.0

    def spend(self, amount: float, place: Place) -> None:
        """Call it before building. Only the part that goes over the limit is named; later ones just fail."""
        was_within = self._spent <= self._limit
        self._spent += amount
        if self._spent > self._limit:
            message = Message("too many {what}: the limit is {limit:,} in all", what=self._what, limit=self._limit)
            raise fault("limit", place, message, self._hint) if was_within else LessonError()
