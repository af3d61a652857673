"""Runs an unedited Python program, and records its lines and variables as docs/tracing.md describes."""
from __future__ import annotations

import atexit
import builtins
import dis
import os
import sys
import threading
from array import array
from collections import deque
from functools import lru_cache
from itertools import chain, compress, count, islice, takewhile
from operator import ne
from queue import Queue
from types import CodeType, FrameType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any, Callable, Iterable, NoReturn, TypeVar, cast
from urllib.parse import quote

SOURCE = os.environ["STEPBOARD_SOURCE"]
STEPS, REACH, LONGEST = int(os.environ["STEPBOARD_STEPS"]), int(os.environ["STEPBOARD_REACH"]), 400
TRACE, OUTPUT = open(os.environ["STEPBOARD_TRACE"], "ab", buffering=0), os.dup(1)
with open(SOURCE, "rb") as file:
    TEXT = file.read()
# Comparing a grid with its snapshot could call the program's __eq__, so then its cells are checked first.
DEFINES_EQ = b"__eq__" in TEXT
ABSENT = object()
SCALARS = {int, bool, float, str, bytes, type(None)}
CELLS = SCALARS | {object}
SEQUENCES = (list, tuple, deque, set, frozenset, bytearray, array)
# These are the frames that the tracer adds to a stack. Old versions refuse a limit within 50 of the depth.
OVERHEAD = 56 if sys.version_info < (3, 10) else 6
set_real_limit, real_exit = sys.setrecursionlimit, os._exit
Function = TypeVar("Function", bound=Callable[..., Any])


def cached(function: Function) -> Function:
    return cast(Function, lru_cache(maxsize=None)(function))


def atom(value: Any) -> str:
    if type(value) is int:
        if value.bit_length() < 60:
            return str(value)
        if value.bit_length() > 10000:
            return "'huge"
    return "_" if value is ABSENT else "'" + quote(str(value)[:40], errors="replace")


@cached
def base(cls: type) -> Any:
    """Returns the built-in class whose methods read a `cls`: `object` for a plain one, or else None."""
    for known in (*SEQUENCES, dict, Queue):
        if known in cls.__mro__:
            return known
    plain = cls.__module__ == "__main__" and type(cls).__name__ in ("type", "ABCMeta")
    return object if plain or cls is SimpleNamespace else None


@cached
def slots(cls: type) -> list[tuple[str, Any]]:
    return [(name, slot) for parent in cls.__mro__[::-1] for name in vars(parent).get("__slots__", ())
            for slot in [vars(parent).get(name)] if type(slot) is MemberDescriptorType]


def fields(value: Any) -> dict[str, Any]:
    """Reads an object's fields without running any of its code."""
    found = dict(object.__getattribute__(value, "__dict__")) if type(value).__dictoffset__ else {}
    for name, slot in slots(type(value)):
        try:
            found[name] = slot.__get__(value)
        except AttributeError:
            pass
    return found


def first(value: Any, most: int) -> list[Any]:
    if type(value) is list:
        return value[:most]
    return list(islice((base(type(value)) or str).__iter__(value), most))


def scalars(values: Iterable[Any]) -> bool:
    return SCALARS.issuperset(map(type, values))


def object_shape(value: Any) -> tuple[str, list[Any]] | None:
    """Reads an object as a record, or as the linked list that starts at it."""
    cls, own = type(value), fields(value)
    empty = [name for name in own if own[name] is None and name.startswith(("next", "nxt", "prev", "link"))]
    links = [name for name in own if type(own[name]) is cls or name in empty]
    if not links:
        return ("record", [list(own.values())]) if 2 <= len(own) <= 4 and scalars(own.values()) else None
    rows: dict[int, list[Any]] = {}
    while type(value) is cls and id(value) not in rows and len(rows) < LONGEST:
        own = fields(value)
        rows[id(value)] = [own[name] for name in own if name not in links and type(own[name]) in SCALARS]
        value = own.get(links[0])
    return ("records", list(rows.values())) if any(rows.values()) else None


def map_shape(value: Any) -> tuple[str, list[Any]] | None:
    if scalars(dict.keys(value)):
        return "records", list(islice(dict.items(value), LONGEST))
    rows: list[list[Any]] = []
    for key, cell in dict.items(value):
        if type(key) is not tuple or len(key) != 2 or type(key[0]) is not int or type(key[1]) is not int:
            return None
        i, j = key
        if 0 <= i < REACH and 0 <= j < REACH:
            while len(rows) <= i:
                rows.append([ABSENT] * REACH)
            rows[i][j] = cell
    return "grid", rows


def shape(value: Any) -> tuple[str, list[Any]] | None:
    """Returns a container's kind and rows. The rows may be the program's own, and may hold anything."""
    cls = base(type(value))
    if cls is object:
        return object_shape(value)
    if cls is dict:
        return map_shape(value)
    items = first(value, max(LONGEST, REACH))
    types = set(map(type, items))
    if types <= SCALARS:
        if types == {str} and cls is list and len(set(map(len, items))) == 1 and len(items[0]) > 1:
            return "grid", [row[:REACH] for row in items[:REACH]]
        return "record" if cls is tuple and 2 <= len(items) <= 4 else "list", [items[:LONGEST]]
    bases = set(map(base, types))
    if bases == {object}:
        rows = [list(fields(item).values()) for item in items[:LONGEST]]
        return ("records", rows) if all(2 <= len(row) <= 4 for row in rows) else None
    if not bases.issubset(SEQUENCES):
        return None
    rows = items if types <= {list, tuple} else [first(item, max(REACH, 5)) for item in items]
    widths = set(map(len, rows))
    shared = tuple not in bases and len(items) > 1 and all(item is items[0] for item in items)
    if widths <= {2, 3, 4} and (tuple in bases or not shared and widths != {len(rows)}):
        return "records", rows[:LONGEST]
    rows = rows[:REACH] if max(widths) <= REACH else [row[:REACH] for row in rows[:REACH]]
    return "shared" if shared else "grid", rows


@cached
def inlined(code: CodeType) -> set[int]:
    """Returns the offsets of the comprehensions that Python 3.12 and later run in their owner's frame."""
    offsets: set[int] = set()
    start = None
    for op in dis.get_instructions(code):
        if op.opname == "LOAD_FAST_AND_CLEAR":
            start = op.offset
        elif op.opname == "FOR_ITER" and start is not None:
            offsets.update(range(start, op.argval + 4))
            start = None
    return offsets


class Scope:
    """A frame of the program, and what the stream has said about its variables."""

    def __init__(self, frame: FrameType, depth: int) -> None:
        self.frame, self.depth, self.thread = frame, depth, threading.get_ident()
        self.inlined = inlined(frame.f_code)
        self.told: dict[str, tuple[str, Any]] = {}
        self.owned: set[int] = set()
        self.returned = False

    def read(self, outer: set[int]) -> None:
        """Writes what has changed, leaving out the objects whose ids are in `outer`."""
        old, self.told, self.owned = self.told, {}, set()
        for name, value in list((self.frame.f_locals if self.depth else self.frame.f_globals).items()):
            if name[:2] != "__":
                self.variable(name, value, old, outer)
        out.extend(f"x {self.depth} {quote(name)}" for name in old if name not in self.told)

    def variable(self, name: str, value: Any, old: dict[str, tuple[str, Any]], outer: set[int]) -> None:
        was, before = old.get(name, ("", ABSENT))
        if type(value) in SCALARS:
            if before is not value and (was != "v" or atom(before) != atom(value)):
                if was not in ("", "v"):
                    out.append(f"x {self.depth} {quote(name)}")
                out.append(f"v {self.depth} {quote(name)} {atom(value)}")
            self.told[name] = "v", value
        elif base(type(value)) is Queue:
            self.variable(name, fields(value).get("queue", ()), old, outer)
        elif base(type(value)) and id(value) not in outer:
            self.owned.add(id(value))
            found = shape(value)
            if was == "records" and found == ("list", [[]]):
                found = "records", []  # A collection of records keeps its kind while it is empty.
            if found:
                self.container(name, *found, was, before)
            elif base(type(value)) is object and name.count(".") < 2:
                for field, inner in fields(value).items():
                    self.variable(f"{name}.{field}", inner, old, outer)

    def container(self, name: str, kind: str, rows: list[Any], was: str, before: Any) -> None:
        """Writes the rows that differ from the snapshot, unless one of them holds more than scalars."""
        if DEFINES_EQ and not CELLS.issuperset(map(type, chain.from_iterable(rows))):
            return
        copy = [] if was in ("", "v") else before
        try:
            changed = [*compress(count(), map(ne, rows, copy)), *range(len(copy), len(rows))]
        except ValueError:  # A NumPy array in a cell has no truth value.
            return
        if changed or kind != was or len(rows) != len(copy):
            if not all(CELLS.issuperset(map(type, rows[i])) for i in changed):
                return
            where = f"{self.depth} {quote(name)}"
            if was == "v":
                out.append(f"x {where}")
            if kind != was or len(rows) != len(copy):
                out.append(f"a {where} {kind} {len(rows)}")
                copy = copy[:len(rows)] + [None] * (len(rows) - len(copy))
            for i in changed:
                copy[i] = rows[i][:]
                out.append(" ".join([f"r {where} {i}", *map(atom, copy[i])]))
        self.told[name] = kind, copy


out: list[str] = []
stack: list[Scope] = []
holders: list[Scope] = []  # These callers have containers, so they are read along with the innermost frame.
scopes: dict[FrameType, Scope] = {}
lock = threading.RLock()
steps, limit, unwinding = 0, sys.getrecursionlimit(), False


def read_all() -> None:
    outer: set[int] = set()
    for scope in holders + stack[-1:]:
        scope.read(outer)
        outer |= scope.owned


def write(record: str) -> None:
    TRACE.write("\n".join([*out, record, ""]).encode())
    out.clear()


def step(scope: Scope) -> None:
    global steps
    if steps == STEPS:
        write("e limit")
        real_exit(0)
    steps += 1
    write(f"s {scope.frame.f_lineno} {scope.depth} {os.fstat(OUTPUT).st_size}")


def on_call(frame: FrameType, event: str, arg: Any) -> Any:
    try:
        set_real_limit(limit + OVERHEAD)  # This fails if the program has gone past its own limit.
    except RecursionError:
        sys.setprofile(resume)
        raise RecursionError("maximum recursion depth exceeded") from None
    set_real_limit(limit + OVERHEAD + 100)
    code = frame.f_code
    # A class body lacks flag 0x1, and a generator or coroutine has one of the flags 0x2A0.
    if code.co_filename != SOURCE or stack and (code.co_name[0] == "<" or code.co_flags & 0x2A1 != 1):
        return None
    with lock:
        scope = Scope(frame, len(stack))
        if stack:
            if stack[-1].thread != scope.thread and any(other.thread == scope.thread for other in stack):
                return None  # Only the newest thread is recorded.
            read_all()
            if stack[-1].owned or len(stack) == 1:
                holders.append(stack[-1])
            out.append(f"f {scope.depth} {quote(code.co_name)}")
            scope.read({key for holder in holders for key in holder.owned})
        stack.append(scope)
        scopes[frame] = scope
    return on_event


def on_event(frame: FrameType, event: str, arg: Any) -> Any:
    global unwinding
    scope = scopes[frame]
    if event == "line" and frame.f_lasti in scope.inlined:
        return on_event
    with lock:
        if event == "return":
            scopes.pop(frame).returned = True
        if scope is not stack[-1]:
            return on_event
        if event == "exception":
            unwinding = arg[0] is not StopIteration
            return on_event
        read_all()
        if event == "line":
            unwinding = False
            step(scope)
        elif scope.depth:
            while len(stack) > 1 and stack[-1].returned:
                stack.pop()
                if holders[-1] is stack[-1]:
                    holders.pop()
            if not unwinding and stack[-1].thread == scope.thread and not stack[-1].returned:
                step(stack[-1])
    return on_event


def resume(frame: FrameType, event: str, arg: Any) -> None:
    """Turns tracing on again, as Python turns it off when a trace function raises an exception."""
    global unwinding
    sys.setprofile(None)
    sys.settrace(on_call)
    unwinding = True
    if scopes.get(frame) and event == "return":
        on_event(frame, event, arg)


def set_limit(new: int) -> None:
    global limit
    limit = min(new, 2 ** 31 - 1000)
    set_real_limit(limit + OVERHEAD + 100)


def hide_tracer(error: Any) -> Any:
    """Cuts the tracer's frames from both ends of an exception's traceback, and returns the exception."""
    entries, entry = [], error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    entries = entries[1:] if entries and entries[0].tb_frame.f_globals is globals() else entries
    kept = list(takewhile(lambda each: each.tb_frame.f_globals is not globals(), entries))
    if len(kept) < len(entries) and isinstance(error, RecursionError):
        kept = kept[:-1]  # The call that overflowed never began.
    if kept:
        kept[-1].tb_next = None
    return error.with_traceback(kept[0] if kept else None)


def finish() -> None:
    sys.settrace(None)
    lock.acquire()  # The lock is kept, so that a daemon thread writes nothing more.
    read_all()
    write("e end")


def exit_now(status: int) -> NoReturn:
    finish()
    real_exit(status)


def main() -> None:
    program = ModuleType("__main__")
    vars(program).update(__file__=SOURCE, __builtins__=builtins)
    sys.modules["stepboard_tracer"], sys.modules["__main__"] = sys.modules["__main__"], program
    sys.argv[:], sys.path[0] = [SOURCE], os.path.dirname(SOURCE)
    vars(sys).update(setrecursionlimit=set_limit, getrecursionlimit=lambda: limit)
    vars(os).update(_exit=exit_now)
    report = threading.excepthook
    threading.excepthook = lambda args: report(
        type(args)((args.exc_type, args.exc_value, hide_tracer(args.exc_value).__traceback__, args.thread)))
    atexit.register(finish)
    try:
        code = compile(TEXT, SOURCE, "exec", dont_inherit=True)
        threading.settrace(on_call)
        sys.settrace(on_call)
        exec(code, vars(program))
    except Exception as error:
        sys.settrace(None)
        sys.excepthook(type(error), hide_tracer(error), error.__traceback__)
        sys.exit(1)


if __name__ == "__main__":
    main()
