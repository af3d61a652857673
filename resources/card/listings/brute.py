from collections import deque

n: int = int(input())
L: list[int] = list(map(int, input().split()))  # the left pile, from the top
R: list[int] = list(map(int, input().split()))  # the right pile


def solve() -> int:
    q = deque([(0, 0, 0)])  # left gone, right gone, score
    best = 0
    # @show
    while q:
        i, j, s = q.popleft()  # @pop
        best = max(best, s)
        if i == n or j == n: continue  # @over
        q.append((i+1, j, s))  # @discard
        q.append((i+1, j+1, s))  # @discard
        if R[j] < L[i]:  # @take
            q.append((i, j+1, s + R[j]))  # @take
    # @hide
    return best


print(solve())
