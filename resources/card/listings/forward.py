n: int = int(input())
L: list[int] = list(map(int, input().split()))  # the left pile, from the top
R: list[int] = list(map(int, input().split()))  # the right pile
f: list[list[int]] = []  # the best score so far, or -1 until reached


def keep_max(i: int, j: int, score: int) -> None:
    f[i][j] = max(f[i][j], score)


def solve() -> int:
    for _ in range(n + 1):
      f.append([-1] * (n + 1))  # @-unreachable-start
      f.append([0] * (n + 1))  # @+unreachable-start
    f[0][0] = 0
    # @show
    for i in range(n):
      for j in range(n):
        s = f[i][j]
        if s == -1: continue  # @skip
        keep_max(i+1, j, s)  # @discard
        keep_max(i+1, j+1, s)  # @discard
        if R[j] < L[i]:  # @take
          keep_max(i, j+1, s + R[j])  # @take
    # @hide
    return max(f[n] + [row[n] for row in f])


print(solve())
