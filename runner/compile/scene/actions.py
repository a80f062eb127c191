"""`bind` and `set`: which rows of which variable a name stands for, and what is stored in them."""

import ast
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import numpy as np

from runner.compile.expr.build import as_seen_by, gather, numbered, spread
from runner.compile.expr.lists import Mismatch, Series, for_each_item
from runner.compile.expr.live import compile_live, convert
from runner.compile.expr.operators import as_value, both, conditional
from runner.compile.expr.parser import Parser, formula, located
from runner.compile.expr.syntax import syntax_tree
from runner.compile.scene.scope import Scope
from runner.program.behaviour import Action, Assignment
from runner.program.graph import Expr, Variable
from runner.source.diagnostic import Report, fault
from runner.source.messages import Message
from runner.source.nodes import Mapping, Scalar
from runner.source.place import Place


class Store(NamedTuple):
    variable: Variable
    value: Expr
    place: Place
    where: Expr | None = None  # Only these rows change. Without it, all do.
    label: str = ""


def action_of(stores: Iterable[Store]) -> Action:
    """One action that makes all the stores. Where several store in one row, the last wins."""
    merged: dict[Variable, Assignment] = {}
    for each in stores:
        variable, earlier = each.variable, merged.get(each.variable)
        value = (
            conditional(each.where, each.value, earlier.value if earlier else variable) if each.where else each.value
        )
        merged[variable] = Assignment(
            variable, spread(value, variable.copies), each.place, each.label or variable.name.strip("()")
        )
    return tuple(merged.values())


class Destination(NamedTuple):
    """`x`, `name.x` or `name[i].x`. The variable's rows make `lists`, one for each copy of a shared ancestor."""

    name: Scalar
    scope: Scope
    variable: Variable
    lists: int
    item: Expr | None  # This is the `i` of `name[i].x`.

    @property
    def shown(self) -> Expr:
        """The one row that a widget shows. Where there are several copies, it is the first one's."""
        return gather(self.variable, self.item or numbered([0]))

    def store(self, value: Expr, place: Place, actor: Expr | None = None) -> Store:
        """Stores the value as the copy `actor` of the scope's object sees it, or else as every copy does."""
        rows = np.arange(self.variable.copies)
        length = self.variable.copies // self.lists
        copies = self.scope.object.copies
        where = None
        if isinstance(value, Series):
            if value.length != length or self.item or (value.copies > self.lists and not actor):
                message = Message('"{name}" cannot take a list of {length}', name=self.name.text, length=value.length)
                raise fault("wrong-type", place, message, Message("give one item, or its sum(...)"))
            value = self._list_for_each_row(value, actor)
        else:
            value = self._for_each_list(value, place, actor)
        if actor and self.lists > 1:
            own = as_seen_by(numbered(np.arange(self.lists)), actor, copies)
            where = formula("list == own", list=numbered(rows // length), own=own)
        if self.item:
            index = self._for_each_list(self.item, self.name.place, actor)
            is_item = formula(
                "item == clamp(floor(index), 0, last)",
                item=numbered(rows % length),
                index=index,
                last=numbered([length - 1]),
            )
            where = both(where, is_item) if where else is_item
        return Store(self.variable, value, place, where)

    def _for_each_list(self, value: Expr, place: Place, actor: Expr | None) -> Expr:
        if actor:
            return as_seen_by(value, actor, self.scope.object.copies)
        if value.copies > self.lists:
            hint = Message("move this to the object that has the variable, and reduce the copies, as in sum(name.x)")
            message = Message('every copy would store a value of its own in "{name}"', name=self.name.text)
            raise fault("wrong-type", place, message, hint)
        return value

    def _list_for_each_row(self, value: Series, actor: Expr | None) -> Expr:
        if not actor:
            return value.for_each_of(self.lists)
        start = as_seen_by(numbered(np.arange(value.copies) * value.length), actor, self.scope.object.copies)
        return gather(
            value.rows,
            formula("start + item", start=start, item=numbered(np.arange(self.variable.copies) % value.length)),
        )


def find_destination(name: Scalar, scope: Scope) -> Destination:
    with located(name) as text:
        tree, parser, index = syntax_tree(text), Parser(text, scope), None
        found = parser.build(tree)
        lists, word = found.copies, text
        match tree:
            case ast.Attribute(value=ast.Name(id=owner) | ast.Subscript(value=ast.Name(id=owner)), attr=word) if (
                scope.is_object(owner)
            ):
                found, lists, length = scope.member_rows(owner, word)
                if isinstance(tree.value, ast.Subscript):
                    index = as_value(parser.build(tree.value.slice))
                if index and found.copies < lists * length:  # An ancestor has it, so several copies share a row.
                    index = formula("index * share", index=index, share=numbered([found.copies / (lists * length)]))
        if not (isinstance(found, Variable) and found.name == word and found in scope.names.initial):
            message = Message('"{name}" cannot be set', name=name.text)
            raise Mismatch(
                message, Message('name a whole variable, from "state" or from an interaction'), "unknown-name"
            )
    return Destination(name, scope, found, min(lists, found.copies), index)


def compile_stores(written: Mapping, scope: Scope, actor: Expr | None = None) -> list[Store]:
    report, stores = Report(), []
    for name, node in written.entries():
        with report:
            destination = find_destination(name, scope)
            converted = partial(convert, wanted=destination.variable.type, place=node.place, what=f'"{name.text}"')
            stores.append(destination.store(for_each_item(converted, compile_live(node, scope)), node.place, actor))
    report.stop_if_failed()
    return stores


def compile_set(written: Mapping, scope: Scope) -> Action:
    return action_of(compile_stores(written, scope))
