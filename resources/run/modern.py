"""This uses what the judge's Python allowed, up to version 3.10."""
from functools import cache
from itertools import pairwise


@cache
def after(number: int) -> int:
    match list(pairwise([number, number + 1])):
        case [(_, second)]:
            return second
    return 0


print(after(int(input())))
