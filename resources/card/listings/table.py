n: int = int(input())
L: list[int] = list(map(int, input().split()))  # the left pile, from the top
R: list[int] = list(map(int, input().split()))  # the right pile


def solve() -> int:
    dp = [[0] * (n + 1) for _ in range(n + 1)]
    # @show
    for i in range(n - 1, -1, -1):
      for j in range(n - 1, -1, -1):
        v = max(dp[i+1][j], dp[i+1][j+1])  # @discard -no-discard-both
        v = dp[i+1][j]  # @discard +no-discard-both
        if R[j] < L[i]:  # @take -less-or-equal -reversed-comparison
        if R[j] <= L[i]:  # @take +less-or-equal
        if R[j] > L[i]:  # @take +reversed-comparison
          v = max(v, R[j] + dp[i][j+1])  # @take
        dp[i][j] = v  # @store
    # @hide
    return dp[0][0]


print(solve())
