import sys

k = int(input())
for _ in range(int(input())):
    m, n = map(int, sys.stdin.readline().split())
    # TODO
