#include <stdio.h>

int n;
int leftPile[2000], rightPile[2000];

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &leftPile[i]);
    for (int i = 0; i < n; i++) scanf("%d", &rightPile[i]);

    // TODO
    return 0;
}
