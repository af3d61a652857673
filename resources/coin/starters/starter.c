#include <stdio.h>

int main(void) {
    int k, count;
    scanf("%d %d", &k, &count);
    for (int i = 0; i < count; i++) {
        int m, n;
        scanf("%d %d", &m, &n);
        // TODO
    }
    return 0;
}
