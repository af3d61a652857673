n: int = int(input())
L: list[int] = list(map(int, input().split()))  # the left pile, from the top
R: list[int] = list(map(int, input().split()))  # the right pile


def solve() -> int:
    # @show
    i, j, score = 0, 0, 0
    while i < n and j < n:
      if R[j] < L[i]:
        score += R[j]
        j += 1
      else:
        i += 1
        j += 1  # @+greedy-discard-both
    # @hide
    return score


print(solve())
