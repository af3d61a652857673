n = int(input())
apples = []
for _ in range(int(input())):
    row, column = map(int, input().split())
    apples.append((row, column))
turns = []
for _ in range(int(input())):
    second, side = input().split()
    turns.append((int(second), side))

# TODO
