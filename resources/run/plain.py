"""Any working Python 3 runs this."""
print(int(input()) + 1)
