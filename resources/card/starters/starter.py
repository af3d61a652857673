n = int(input())
left = list(map(int, input().split()))
right = list(map(int, input().split()))

# TODO
