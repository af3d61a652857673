"""Records a C or C++ program line by line, in the format that docs/tracing.md describes.

Build the program with `-g -O0 -include unbuffered.h`, and run `gdb -q -nx -batch -x trace_gdb.py PROGRAM`.
Set XDG_CACHE_HOME to any absolute path if there is no HOME, or gdb prints a warning before this file runs.
Containers are read straight from memory, as 64-bit libstdc++ lays them out.
"""
import os
import re
import struct
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, takewhile
from typing import Any, Callable, Iterator, Optional
from urllib.parse import quote

import gdb

REACH = int(os.environ["STEPBOARD_REACH"])
STEPS = int(os.environ["STEPBOARD_STEPS"])
FIXED, GROWING = max(REACH, 128), 400  # These are the most elements that are read from a list.
QUIET = 60  # A loop may run unrecorded after this many steps that change no container.
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
UNREADABLE = (gdb.error, RuntimeError, ValueError, OverflowError)
SETTINGS = ("logging file /dev/null", "logging redirect on", "logging enabled on", "auto-solib-add off",
            "auto-load python-scripts off", "sysroot /dev/null", "startup-with-shell off",
            "breakpoint always-inserted on", "displaced-stepping off", "print asm-demangle on")

Cell = tuple[int, int, Callable[[bytes], str]]  # A scalar has an offset, a size and a way to become an atom.
Runs = Callable[[int, int], list[tuple[int, int]]]  # This finds so many elements, as addresses and sizes.
Shape = tuple[str, Callable[[int], list[str]]]  # A variable has a kind, and gives its rows from an address.


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size > 0 else b""


def words(address: int, count: int) -> tuple[int, ...]:
    return struct.unpack(f"{count}Q", read(address, 8 * count))


def text(value: str) -> str:
    return "'" + quote(value[:40], safe="")


def template(kind: gdb.Type) -> str:
    """Gives the bare name of a standard class, such as `vector`, and nothing for any other type."""
    match = re.match(r"std::(?:__cxx11::)?(\w+)", kind.strip_typedefs().tag or "")
    return match[1] if match else ""


def members(kind: gdb.Type) -> list[tuple[str, int, gdb.Type]]:
    """Lists the names, offsets and types of a struct's fields, without static fields and bit fields."""
    return [(f.name or "", f.bitpos // 8, f.type.strip_typedefs()) for f in kind.fields()
            if f.type is not None and getattr(f, "bitpos", None) is not None and not f.bitsize]


def string_atom(data: bytes) -> str:
    start, length = struct.unpack("2Q", data[:16])
    return text(read(start, min(length, 160)).decode(errors="replace"))


def cells(kind: gdb.Type, offset: int = 0) -> list[Cell]:
    """Lists the scalars that make up a type. The list is empty if the type holds anything else."""
    kind = kind.strip_typedefs()
    size, name = kind.sizeof, template(kind)

    def integer(data: bytes) -> str:
        value = int.from_bytes(data, "little", signed=signed)
        if character and 32 <= value < 127:
            return text(chr(value))
        return str(value) if abs(value) < 1 << 59 else text(str(value))

    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
        signed, character = int(gdb.Value(-1).cast(kind)) < 0, kind.name == "char"
        return [(offset, size, integer)]
    if kind.code == gdb.TYPE_CODE_BOOL:
        return [(offset, size, lambda data: "'true" if data[0] else "'false")]
    if kind.code == gdb.TYPE_CODE_FLT:
        value: Any = gdb.Value
        return [(offset, size, lambda data: text(f"{float(value(data, kind)):.{6 if size == 4 else 15}g}"))]
    if name == "basic_string":
        return [(offset, size, string_atom)]
    if kind.code != gdb.TYPE_CODE_STRUCT or name not in ("", "pair", "tuple", "_Tuple_impl", "_Head_base"):
        return []
    parts = [cells(part, offset + at) for label, at, part in members(kind) if "__pair_base" not in label]
    if name == "_Tuple_impl":
        parts.reverse()
    return [cell for part in parts for cell in part] if all(parts) else []


def printer(layout: list[Cell], size: int) -> Callable[[bytes], list[str]]:
    """Makes a function that turns the bytes of several elements into the atoms of each."""
    def show(data: bytes) -> list[str]:
        return [" ".join(atom(data[start + at:start + at + width]) for at, width, atom in layout)
                for start in range(0, len(data), size)]

    # The text of a string can change while the bytes of the string object stay the same.
    if any(cell[2] is string_atom for cell in layout):
        return show
    return lru_cache(1024)(show)


def chain(node: int, link: int, end: int = 0) -> Iterator[int]:
    """Follows the pointer at an offset in each node, until it comes to the end or goes round."""
    seen = {0, end}
    while node not in seen:
        seen.add(node)
        yield node
        node = words(node + link, 1)[0]


def tree(node: int, depth: int = 0) -> Iterator[int]:
    """Visits the nodes of a set or map in order."""
    if node and depth < 64:
        left, right = words(node + 16, 2)
        yield from tree(left, depth + 1)
        yield node
        yield from tree(right, depth + 1)


def sequence(kind: gdb.Type) -> Optional[tuple[gdb.Type, int, Runs]]:
    """Gives a container's element type, the most elements to read, and a function that finds them."""
    kind = kind.strip_typedefs()
    name = template(kind)
    if name in ("queue", "stack", "priority_queue", "array"):
        return sequence(members(kind)[0][2])
    if kind.code == gdb.TYPE_CODE_ARRAY:
        item = kind.target().strip_typedefs()
        length = kind.range()[1] + 1
        return item, min(length, FIXED), lambda at, most: [(at, min(length, most) * item.sizeof)]
    if not re.fullmatch(r"vector|deque|list|basic_string|(unordered_)?(multi)?(set|map)", name):
        return None
    item = kind.template_argument(0).strip_typedefs()
    if name.endswith("map"):  # The last template argument is the allocator of the key and value pairs.
        item = kind.template_argument(4 if "unordered" in name else 3).template_argument(0)
    size = item.sizeof

    def runs(at: int, most: int) -> list[tuple[int, int]]:
        if name in ("vector", "basic_string"):
            start, end = words(at, 2)
            return [(start, min((end - start) // size if name == "vector" else end, most) * size)]
        if name == "deque":
            start, first, last, node, end, _, _, end_node = words(at + 16, 8)
            found, block, room = [], last - first, most * size
            while node < end_node and 0 < last - start < room:
                found.append((start, last - start))
                room, node = room - (last - start), node + 8
                start = words(node, 1)[0]
                last = start + block
            return found + [(start, min((end if node == end_node else last) - start, room))]
        if name == "list":
            nodes, header = chain(words(at, 1)[0], 0, at), 16
        elif "unordered" in name:
            nodes, header = chain(words(at + 16, 1)[0], 0), 8
        else:
            nodes, header = tree(words(at + 16, 1)[0]), 32
        return [(node + header, size) for node in islice(nodes, most)]

    return item, GROWING, runs


def contents(kind: gdb.Type, item: gdb.Type, runs: Runs) -> Callable[[int, int], list[str]]:
    """Makes a function that gives the atoms of each of the first so many elements at an address."""
    def bits(at: int, most: int) -> list[str]:
        start, _, end, extra = words(at, 4)
        count = min((end - start) * 8 + extra % 64, most)
        data = read(start, (count + 7) // 8)
        return show(bytes(data[i // 8] >> i % 8 & 1 for i in range(count)))

    show = printer(cells(item), item.sizeof)
    if template(kind) == "vector" and item.code == gdb.TYPE_CODE_BOOL:
        return bits
    return lambda at, most: show(b"".join(read(*run) for run in runs(at, most)))


def sparse(entries: list[str]) -> list[str]:
    """Lays out the entries of a map from pairs as the rows of a grid."""
    found = {(int(r), int(c)): value for r, c, value in map(str.split, entries)
             if r.isdigit() and c.isdigit() and max(int(r), int(c)) < REACH}
    height, width = (max((key[axis] + 1 for key in found), default=0) for axis in (0, 1))
    return [" ".join(found.get((r, c), "_") for c in range(width)) for r in range(height)]


def shape(kind: gdb.Type) -> Optional[Shape]:
    """Decides how a type is reported. A scalar has the kind `v`, and a single row."""
    layout, size = cells(kind), kind.sizeof
    if 1 <= len(layout) <= 4:
        show = printer(layout, size)
        return "record" if layout[1:] else "v", lambda at: show(read(at, size))
    if kind.code == gdb.TYPE_CODE_PTR and kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
        node = kind.target().strip_typedefs().unqualified()
        links = [at for _, at, part in members(node)
                 if part.code == gdb.TYPE_CODE_PTR and part.target().strip_typedefs().unqualified() == node]
        layout = [cell for _, at, part in members(node) for cell in cells(part, at)][:4]
        if not links or not layout or template(node):
            return None
        show = printer(layout, node.sizeof)
        return "records", lambda at: [show(read(each, node.sizeof))[0]
                                      for each in islice(chain(words(at, 1)[0], links[0]), GROWING)]
    outer = sequence(kind)
    if outer is None:
        return None
    item, most, runs = outer
    inner, layout, step = sequence(item), cells(item), item.sizeof
    if inner:
        leaf, width, row_runs = inner
        if len(cells(leaf)) != 1:
            return None
        row, narrow = contents(item, leaf, row_runs), width <= 4 and most > REACH
        height, width = (most, width) if narrow else (REACH, REACH)
        return "records" if narrow else "grid", lambda at: [
            " ".join(row(each, width)) for start, span in runs(at, height)
            for each in range(start, start + span, step)]
    if not 1 <= len(layout) <= 4:
        return None
    elements = contents(kind, item, runs)
    if len(layout) == 1:
        return "list", lambda at: [" ".join(elements(at, most))]
    if template(kind).endswith("map") and len(layout) == 3 and len(cells(kind.template_argument(0))) == 2:
        return "grid", lambda at: sparse(elements(at, max(most, REACH * REACH)))
    return "records", lambda at: elements(at, most)


@dataclass
class Watch:
    """A reported variable, with the rows that were last written for it."""
    kind: str
    read: Callable[[int], list[str]]
    address: int
    rows: Optional[list[str]] = None


def watches(name: str, kind: gdb.Type, address: int, levels: int = 2) -> Iterator[tuple[str, Watch]]:
    """Gives a watch for a variable, or one for each field of a struct that is no record."""
    form = shape(kind)
    if form:
        yield quote(name), Watch(*form, address)
    elif kind.code == gdb.TYPE_CODE_STRUCT and levels and not template(kind):
        for label, at, part in members(kind):
            yield from watches(f"{name}.{label}", part, address + at, levels - 1)


def referent(symbol: gdb.Symbol) -> int:
    """Gives the address that a local reference is bound to, which changes in a range `for`, or else 0."""
    if symbol.is_argument or symbol.type is None or symbol.type.code not in REFERENCES:
        return 0
    try:
        return int(symbol.value(gdb.selected_frame()).referenced_value().address or 0)
    except UNREADABLE:
        return 0


@dataclass
class Loop:
    """The addresses that a backward jump spans. A plain loop holds no `if` and no call, as a fill does."""
    span: range
    plain: bool


@dataclass
class Frame:
    """A call in progress. `bound` gives the watches of each variable in scope, by name, line and referent."""
    base: int
    line: int = 0
    pc: int = 0
    bound: dict[tuple[str, int, int], list[str]] = field(default_factory=dict)
    watches: dict[str, Watch] = field(default_factory=dict)


class Stop(gdb.Breakpoint):
    """A place where a line begins, a loop goes round, a call returns or `exit` is called."""

    def __init__(self, tracer: "Tracer", pc: int, line: int, loops: list[Loop], begins: str,
                 exits: bool) -> None:
        super().__init__(f"*{pc}", internal=True)
        self.tracer, self.pc, self.line, self.begins, self.exits = tracer, pc, line, begins, exits
        self.loops = sorted((loop for loop in loops if pc in loop.span), key=lambda loop: -len(loop.span))
        self.scope: dict[str, gdb.Symbol] = {}
        block: Any = gdb.block_for_pc(pc)
        while block is not None:
            # The counter of a `for` exists on its own line once the loop has begun.
            looping = any(loop.span.start > block.start for loop in self.loops[-1:])
            for symbol in block:
                if symbol.name.startswith("__") or not (symbol.is_variable or symbol.is_argument):
                    continue
                if symbol.addr_class == gdb.SYMBOL_LOC_STATIC:
                    tracer.statics.setdefault(symbol.name, symbol)
                elif symbol.is_argument or symbol.line < line or (
                        symbol.line == line and looping and block.function is None):
                    self.scope.setdefault(symbol.name, symbol)
            block = None if block.function else block.superblock

    def stop(self) -> bool:
        return self.tracer.arrive(self)


def give_up_streams(_event: object) -> None:
    """Silences gdb, once the program has inherited the real output streams."""
    with open(os.devnull, "wb") as nowhere:
        for stream in (1, 2):
            os.dup2(nowhere.fileno(), stream)


class Tracer:
    """Follows the program's frames from stop to stop, and writes what changes."""

    def __init__(self) -> None:
        self.file = open(os.environ["STEPBOARD_TRACE"], "a", encoding="ascii")
        self.output = os.dup(1)
        self.frames = [Frame(1 << 64)]
        self.holders: dict[int, Frame] = {}  # These are the frames that have containers, by depth.
        self.statics: dict[str, gdb.Symbol] = {}
        self.stops: list[Stop] = []
        self.code: list[range] = []  # These are the addresses of the source's own functions.
        self.quiet: list[int] = []  # These are the addresses of the steps since the last change or call.
        self.skipped = range(0)
        self.steps = 0

    def prepare(self) -> None:
        """Sets the stops in every function of the source, and watches the globals and statics."""
        main: Any = gdb.lookup_global_symbol("main")
        source = main.symtab
        lines = {entry.pc: entry.line for entry in source.linetable() if entry.line}
        functions = {}
        for block in map(gdb.block_for_pc, lines):
            while block is not None and block.function is None:
                block = block.superblock
            if block and block.function and block.start in lines and not re.match(
                    "__static_init|_GLOBAL__|.*::~", block.function.name):
                functions[block.start] = (block.end, block.function.name)
        for symbol in (*source.global_block(), *source.static_block()):
            if symbol.addr_class == gdb.SYMBOL_LOC_STATIC and symbol.symtab.filename == source.filename:
                self.statics[symbol.name] = symbol
        for start, (end, name) in functions.items():
            self.code.append(range(start, end))
            code = [(int(str(op["addr"])), str(op["asm"]))
                    for op in gdb.selected_frame().architecture().disassemble(start, end - 1)]
            self.place(code, lines, set(functions), re.sub(r"(?<!operator)\(.*|\[abi:\w+\]", "", name))
        self.rescope(0, self.statics)

    def place(self, code: list[tuple[int, str]], lines: dict[int, int], own: set[int], name: str) -> None:
        """Chooses the stops of one function from its instructions."""
        entry = next((pc for pc, _ in code[1:] if pc in lines), code[0][0])  # The prologue ends here.
        # The compiler puts some hidden work in mid-function on the closing line, which is ignored there.
        order = [(pc, lines[pc]) for pc, _ in code if pc in lines]
        firsts = {line: pc for pc, line in reversed(order)}
        closing = max(firsts)
        body_end = max((pc for line, pc in firsts.items() if line != closing), default=0)
        lines = {pc: line for pc, line in order if line != closing or pc >= body_end}
        line_at, line, wanted, jumps, busy = {}, 0, {entry}, [], []
        exits = set()
        for (pc, asm), (following, _) in zip(code, code[1:] + code[-1:]):
            if lines.get(pc, line) != line:
                line = lines[pc]
                wanted.add(pc)
            line_at[pc] = line
            match = re.match(r"(\S+)\s[^<#]*?0x(\w+) <", asm)
            target = int(match[2], 16) if match else 0
            if re.match(r"call|blr?\s", asm):
                if not target or target in own or "operator()" in asm:
                    wanted.add(following)
                if "<exit@" in asm:
                    exits.add(pc)
                if "operator[]" not in asm:
                    busy.append(pc)
            elif match and re.match(r"j|b\b|[ct]bn?z", asm):
                jumps.append((pc, target))
                if target > pc and match[1] not in ("jmp", "b"):
                    busy.append(pc)
        wanted.update(to for pc, to in jumps if to in line_at and (to <= pc or line_at[to] != line_at[pc]))
        ends = {to: pc for pc, to in jumps if to <= pc}
        loops = [Loop(range(to, end + 1), not any(to <= pc < end for pc in busy)) for to, end in ends.items()]
        self.stops += [Stop(self, pc, line_at[pc], loops, name if pc == entry else "", pc in exits)
                       for pc in sorted(wanted | exits) if pc >= entry]

    def rescope(self, depth: int, scope: dict[str, gdb.Symbol]) -> None:
        """Drops the variables of a frame that have left the scope, and watches those that have entered."""
        frame = self.frames[depth]
        wanted = {(name, symbol.line, referent(symbol)): symbol for name, symbol in scope.items()}
        for key in sorted(frame.bound.keys() - wanted.keys()):
            for label in frame.bound.pop(key):
                if frame.watches.pop(label).rows is not None:
                    self.file.write(f"x {depth} {label}\n")
        for key, symbol in wanted.items():
            # An early return jumps to the closing line, past declarations that have not run.
            if key in frame.bound or (depth and frame.line < symbol.line and not symbol.is_argument):
                continue
            name, labels = symbol.name, frame.bound.setdefault(key, [])
            try:
                value = symbol.value(gdb.selected_frame())
                refers = name == "this" or value.type.strip_typedefs().code in REFERENCES
                value = value.referenced_value() if refers else value
                for label, watch in watches(name, value.type.strip_typedefs(), int(value.address or 0)):
                    if watch.kind == "v" or not refers or not any(
                            (known.address, known.kind) == (watch.address, watch.kind)
                            for holder in self.holders.values() for known in holder.watches.values()):
                        frame.watches[label] = watch
                        labels.append(label)
                        if watch.kind != "v":
                            self.holders[depth] = frame
            except UNREADABLE:
                pass

    def report(self) -> None:
        """Writes the changes to all containers, and to the scalars of depth 0 and the innermost frame."""
        top = len(self.frames) - 1
        for depth in sorted({0, top, *self.holders}):
            for name, watch in self.frames[depth].watches.items():
                if watch.kind == "v" and 0 < depth < top:
                    continue
                try:
                    rows = watch.read(watch.address)
                except UNREADABLE:
                    continue
                if rows == watch.rows:
                    continue
                old, watch.rows = watch.rows, rows
                if watch.kind == "v":
                    self.file.write(f"v {depth} {name} {rows[0]}\n")
                    continue
                self.quiet.clear()
                if old is None or len(old) != len(rows):
                    self.file.write(f"a {depth} {name} {watch.kind} {len(rows)}\n")
                for index, row in enumerate(rows):
                    if row != (old[index] if old and index < len(old) else ""):
                        self.file.write(f"r {depth} {name} {index} {row}".rstrip() + "\n")

    def step(self, line: int) -> None:
        if self.steps == STEPS:
            self.finish("limit", 0)
        self.steps += 1
        self.file.write(f"s {line} {len(self.frames) - 1} {os.fstat(self.output).st_size}\n")
        self.file.flush()

    def caller(self, base: int) -> int:
        """Gives the base of the frame that has made a call, perhaps through a library such as `std::sort`."""
        saved_base, resume = words(base, 2)
        if any(resume in span for span in self.code):
            return saved_base
        frame = gdb.selected_frame().older() if self.frames[1:] else None
        while frame is not None and not any(int(frame.pc()) in span for span in self.code):
            frame = frame.older()
        return base + 1 if frame is None else int(frame.read_register("fp"))

    def arrive(self, stop: Stop) -> bool:
        """Records a stop, and says whether the program must pause so that stops can be switched."""
        base, frames = int(gdb.selected_frame().read_register("fp")), self.frames
        # A function's first stop is no new call when a loop of the same frame comes back to it.
        called = bool(stop.begins) and not (stop.loops and base == frames[-1].base)
        returned = False
        alive = self.caller(base) if called else base
        while frames[-1].base < alive:
            frames.pop()
            self.holders.pop(len(frames), None)
            returned = True
        if returned or called:
            self.quiet.clear()
        if called or frames[-1].base != base:
            self.report()
            frames.append(Frame(base))
            self.file.write(f"f {len(frames) - 1} {quote(stop.begins or '?')}\n")
            returned = False
        frame, was_skipping = frames[-1], bool(self.skipped)
        moved = stop.line != frame.line or stop.pc <= frame.pc
        if moved or returned or was_skipping:
            self.rescope(len(frames) - 1, stop.scope)
            self.report()
            if returned and moved:
                self.step(frame.line)
            self.step(stop.line)
            self.quiet.append(stop.pc)
        elif stop.exits:
            self.report()
        frame.line, frame.pc = stop.line, stop.pc
        self.skipped = self.idle_loop(stop)
        return was_skipping or bool(self.skipped)

    def idle_loop(self, stop: Stop) -> range:
        """Finds the outermost loop around a stop that need not be recorded any further.

        A loop that is not plain must also have gone round more often than a table has rows, because a table's
        loop can pass many cells before it changes one.
        """
        if len(self.quiet) >= QUIET:
            for loop in stop.loops:
                if all(pc in loop.span for pc in self.quiet[-QUIET:]) and (
                        loop.plain or self.laps(loop) > REACH):
                    return loop.span
        return range(0)

    def laps(self, loop: Loop) -> int:
        """Counts how often a loop has gone round since it was entered or anything changed."""
        return list(takewhile(loop.span.__contains__, reversed(self.quiet))).count(loop.span.start)

    def finish(self, reason: str, status: int) -> None:
        """Ends the trace and gdb. The kernel kills a program whose debugger has gone."""
        self.file.write(f"e {reason}\n")
        self.file.flush()
        os._exit(status)

    def run(self) -> None:
        for setting in SETTINGS:
            gdb.execute(f"set {setting}")
        gdb.events.new_thread.connect(give_up_streams)
        gdb.execute("starti")
        self.prepare()
        while gdb.selected_inferior().pid:
            for stop in self.stops:
                if stop.enabled == (stop.pc in self.skipped):
                    stop.enabled = not stop.enabled
            gdb.execute("continue")
            if gdb.selected_inferior().pid:  # This catches the last changes before a fatal signal.
                self.report()
        signal = gdb.convenience_variable("_exitsignal")
        self.finish("end", int(gdb.parse_and_eval("$_exitcode")) if signal is None else 128 + int(signal))


Tracer().run()
