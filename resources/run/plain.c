/* Any working C compiler builds this. Like each program here, it prints one more than it reads. */
#include <math.h>
#include <stdio.h>

int main(void) {
    double number;
    return scanf("%lf", &number) != 1 || printf("%d\n", (int)sqrt(number * number) + 1) < 0;
}
