"""Runs a script in a thread with a large stack, as the main thread on Windows has too little."""
import sys

if sys.version_info >= (3, 12):
    # These versions allow only a few hundred nested calls through C on Windows, and `lru_cache` makes one for
    # each level of a recursion. Without this module, `functools` uses its cache in pure Python.
    vars(sys)["modules"]["_functools"] = None

import builtins  # noqa: E402
import threading  # noqa: E402

LARGEST_STACK = 255 << 20
outcome = []


def run(path: str) -> None:
    program = type(sys)("__main__")
    vars(program).update(__file__=path, __builtins__=builtins)
    sys.modules["stepboard_launcher"], sys.modules["__main__"] = sys.modules["__main__"], program
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec")
        exec(code, vars(program))
    except SystemExit as request:
        outcome.append(request)
    except BaseException as error:
        below = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(below), below)
        outcome.append(SystemExit(1))


def main() -> None:
    del sys.argv[0]
    set_stack_size = threading.stack_size
    set_stack_size(LARGEST_STACK)
    # A program may ask for more than Windows gives, as it could on the judge.
    vars(threading).update(stack_size=lambda size=0: set_stack_size(min(size, LARGEST_STACK)))
    thread = threading.Thread(target=run, args=sys.argv[:1])
    thread.start()
    thread.join()
    if outcome:
        raise outcome[0]


main()
