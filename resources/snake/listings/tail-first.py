from collections import deque

DR: list[int] = [0, 1, 0, -1]
DC: list[int] = [1, 0, -1, 0]


def main() -> None:
    n = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turn: dict[int, int] = {}  # second -> quarter turns clockwise
    for _ in range(int(input())):
        x, side = input().split()
        turn[int(x)] = 1 if side == "D" else 3
    body = deque([(1, 1)])  # tail to head
    used = {(1, 1)}
    r, c, d, second = 1, 1, 0, 0
    # @show
    while True:
        second += 1  # @move
        r, c = r + DR[d], c + DC[d]  # @move
        if (r, c) in apples:  # @eat
            apples.remove((r, c))  # @eat
        else: used.remove(body.popleft())  # @pop
        if min(r, c) < 1 or max(r, c) > n:  # @wall
            break  # @wall
        if (r, c) in used: break  # @body
        body.append((r, c))  # @push
        used.add((r, c))  # @push
        if second in turn:  # @turn no-turn
            d = (d + turn[second]) % 4  # @turn
    # @hide
    print(second)


main()
