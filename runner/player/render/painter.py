"""The one way of drawing: bring each slot up to date for each copy, and emit the geometry."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from runner.player.render.buffers import Buffers, Wiring
from runner.player.render.packing import packed, packed_stream, packed_texels
from runner.player.render.shaders import LinkedShaders, ShaderCache, Slot
from runner.player.render.switches import set_state
from runner.player.render.textures import Textures
from runner.player.runtime.geometry import geometry_of
from runner.player.runtime.stacking import Stacker
from runner.player.runtime.values import Derived, Values
from runner.program.graph import Array, Const, Expr
from runner.program.picture import Draw, DrawState, Switches
from runner.program.vertices import Vertices
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message, verbatim


class Batch(NamedTuple):
    """One draw, or several that stand for copies of one, made ready."""

    draws: Sequence[Draw]
    copies: int
    fixed: list[tuple[Slot, Any]]  # the same for all copies, for ever
    inputs: list[tuple[Slot, Expr]]  # Each one's value is a list: one entry, or one for each copy.
    visible: Expr | None


def _states(copies: int, *fields: Array) -> list[Switches]:
    """One for all copies, or one for each if any field differs among them."""
    count = 1 if all(len(rows) == 1 for rows in fields) else copies
    columns = (map(tuple, np.nan_to_num(rows).repeat(count // len(rows), axis=0).tolist()) for rows in fields)
    return list(map(DrawState, *columns))


class Painter:
    def __init__(self, shaders: ShaderCache, textures: Textures, buffers: Buffers) -> None:
        self._shaders = shaders
        self._buffers = buffers
        self._textures = textures
        self._program = Slot(LinkedShaders.use)
        self._wiring = Slot(self._buffers.bind)
        self._states = {each: Slot(partial(set_state, is_for_picks=each)) for each in (True, False)}
        self._units: dict[int, Slot] = {}
        self._fillings: dict[int, Slot] = {}
        self._shared: dict[object, Any] = {}
        self._stacked = Stacker().stacked

    @np.errstate(all="ignore")
    def prepare(self, draws: Sequence[Draw], is_for_picks: bool, report: Report) -> Batch:
        """Faults in uniforms go to `report`; any other is raised."""
        first, copies = draws[0], sum(draw.copies for draw in draws)
        shaders = self._shaders.get(first.pipeline)
        visible = self._stacked([draw.visible for draw in draws])
        if refusal := shaders.refusal:
            log = refusal.vertex or refusal.fragment or refusal.link or ""
            message = Message("this object's shaders cannot be used for picking")
            raise fault("graphics", first.place, message, verbatim(log))
        is_always_shown = isinstance(visible, Const) and visible.value.all()
        batch = Batch(draws, copies, [(self._program, shaders)], [], None if is_always_shown else visible)

        def add(slot: Slot, identity: object, entries_from: Callable[..., list[Any]], *args: Expr) -> None:
            """What objects have in common is worked out once."""
            if (identity, args) not in self._shared:
                constants = [arg.value for arg in args if isinstance(arg, Const)]
                is_constant = len(constants) == len(args) and len(entries := entries_from(*constants)) == 1
                self._shared[identity, args] = entries if is_constant else Derived(entries_from, *args)
            known = self._shared[identity, args]
            if isinstance(known, Derived):
                batch.inputs.append((slot, known))
            else:
                batch.fixed.append((slot, known[0]))

        states = [draw.state for draw in draws]
        state = first.state if len(set(states)) == 1 else map(self._stacked, zip(*states, strict=True))
        add(self._states[is_for_picks], copies, partial(_states, copies), *state)
        for alike in zip(*(draw.uniforms for draw in draws), strict=True):
            if (path := alike[0].path) in shaders.interface.uniforms:
                with report:
                    value = self._stacked([each.value for each in alike])
                    pack = partial(packed, alike, copies)
                    add(self._slot(shaders, path), (alike[0].type, copies), pack, value, visible)
        for stream in (each for each in first.streams if each.path in shaders.locations):
            with report:
                add(self._buffers.stream(stream).slot, "stream", partial(packed_stream, stream), stream.value)
        for filling in first.fillings:
            fill = self._fillings.setdefault(filling.texture, Slot(partial(self._fill, filling.texture)))
            add(fill, "texels", partial(packed_texels, filling), filling.value)
        if first.has_fixed_geometry:
            wirings = [self._buffers.wire(draw.vertices, shaders, draw, None) for draw in draws]
            add(self._wiring, tuple(wirings), lambda: wirings if len(set(wirings)) > 1 else wirings[:1])
        else:
            given = filter(None, [geometry_of(first), first.instances])
            batch.inputs.append((self._wiring, Derived(partial(self._wirings, first, shaders), *given)))
        return batch

    def _wirings(
        self, draw: Draw, shaders: LinkedShaders, each: list[Vertices], counts: Array | None = None
    ) -> list[Wiring]:
        instances = [None] if counts is None else np.nan_to_num(counts[:, 0]).astype(int).tolist()
        copies = 1 if len(each) == len(instances) == 1 else draw.copies
        return [
            self._buffers.wire(
                each[copy * len(each) // copies], shaders, draw, instances[copy * len(instances) // copies]
            )
            for copy in range(copies)
        ]

    def _fill(self, texture: int, texels: bytes) -> None:
        self._textures.bind(max(self._units, default=0) + 1, texture)  # No sampler reads that unit.
        self._textures.stores[texture].fill(texels)

    def _slot(self, shaders: LinkedShaders, path: str) -> Slot:
        if path in shaders.slots:
            return shaders.slots[path]
        unit = shaders.units[path]
        return self._units.setdefault(unit, Slot(partial(self._textures.bind, unit)))

    @np.errstate(all="ignore")
    def paint(self, runs: Iterable[tuple[Batch, int, int]], values: Values) -> None:
        """Draw these copies into the bound surface."""
        wiring = self._wiring
        self._shaders.driver.begin_drawing()
        for slot in (self._program, wiring, *self._states.values(), *self._units.values()):
            slot.last = None  # Unlike uniforms, these belong to the context, which others use too.
        try:
            for batch, first, end in runs:
                copies: range | list[int] = range(first, end)
                if batch.visible:
                    is_shown = values[batch.visible][:, 0]
                    if not (copies := [copy for copy in copies if is_shown[copy * len(is_shown) // batch.copies]]):
                        continue
                inputs = [(slot, values[expr]) for slot, expr in batch.inputs]  # Making a buffer would unbind others.
                for slot, entry in batch.fixed:
                    if entry != slot.last:
                        slot.send(entry)
                        slot.last = entry
                varying = []
                for slot, entries in inputs:
                    if len(entries) > 1:
                        varying.append((slot, entries))
                    elif entries[0] != slot.last:
                        slot.send(entries[0])
                        slot.last = entries[0]
                if len(varying) == 1 and varying[0][0] is not wiring:  # The commonest case gets the tightest loop.
                    ((slot, entries),), send, emit = varying, varying[0][0].send, wiring.last.emit
                    for copy in copies:
                        send(entries[copy])
                        emit()
                    slot.last = entries[copies[-1]]
                    continue
                for copy in copies:
                    for slot, entries in varying:
                        if (entry := entries[copy]) != slot.last:
                            slot.send(entry)
                            slot.last = entry
                    wiring.last.emit()
        finally:
            self._buffers.bind(None)
