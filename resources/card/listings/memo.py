import sys

n: int = int(input())
L: list[int] = list(map(int, input().split()))  # the left pile, from the top
R: list[int] = list(map(int, input().split()))  # the right pile
dp: list[list[int]] = [[-1] * n for _ in range(n)]  # -1 until known: 0 is a real score
sys.setrecursionlimit(2 * n + 100)


# @show
def solve(i: int, j: int) -> int:  # @enter
    if i == n or j == n: return 0  # @over
    if dp[i][j] != -1: return dp[i][j]  # @hit
    v = solve(i+1, j)  # @left
    v = max(v, solve(i+1, j+1))  # @both
    if R[j] < L[i]:
        v = max(v, R[j] + solve(i, j+1))  # @take
    dp[i][j] = v  # @store
    return v  # @store
# @hide


print(solve(0, 0))
