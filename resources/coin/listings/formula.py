import sys


def possible(k: int, m: int, n: int) -> bool:
    # @show
    gap = abs(m - n)
    left = k - max(m, n)
    if m == n: return True  # @tie
    if m < n: return gap - left <= 1  # @dongsu
    return gap - left <= 2  # @younghee
    # @hide


def main() -> None:
    k, count, *scores = map(int, sys.stdin.read().split())
    for q in range(count):
        print(int(possible(k, scores[2 * q], scores[2 * q + 1])))


main()
