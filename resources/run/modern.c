// This uses what the judge's compiler allowed: C11, and a call with no declaration.
#include <stdio.h>

_Static_assert(sizeof(long long) == 8, "long long has 64 bits");

int main(void) {
    int number = 0;
    return scanf("%d", &number) != 1 || printf("%d\n", _Generic(number, int: abs(number) + 1)) < 0;
}
