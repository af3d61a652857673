#include <stdio.h>

int n, appleCount, turnCount;
int appleRow[100], appleColumn[100];
int turnSecond[100];
char turnSide[100];

int main(void) {
    scanf("%d %d", &n, &appleCount);
    for (int i = 0; i < appleCount; i++) scanf("%d %d", &appleRow[i], &appleColumn[i]);
    scanf("%d", &turnCount);
    for (int i = 0; i < turnCount; i++) scanf("%d %c", &turnSecond[i], &turnSide[i]);

    // TODO
    return 0;
}
