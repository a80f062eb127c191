"""Objects that follow each other under the same shaders are drawn as if they were copies of one."""

import itertools
from collections.abc import Iterator, Sequence

from runner.player.runtime.stacking import FEWEST_STACKED
from runner.program.picture import Draw, Pass


def in_batches(each: Pass) -> Iterator[tuple[Sequence[Draw], int, int]]:
    """The pass's order, as draws with their first copy and the end of their copies."""
    forms = list(map(_form_of, each.draws))
    for form, neighbours in itertools.groupby(each.order, lambda run: forms[run[0]]):
        runs = list(neighbours)
        if form and len(runs) >= FEWEST_STACKED:
            yield tuple(each.draws[position] for position, _, _ in runs), 0, len(runs)
        else:
            yield from (((each.draws[position],), first, end) for position, first, end in runs)


def _form_of(draw: Draw) -> object:
    if draw.copies > 1 or draw.fillings or not draw.has_fixed_geometry:
        return None
    return draw.pipeline, [(each.path, each.value.width) for each in draw.uniforms]
