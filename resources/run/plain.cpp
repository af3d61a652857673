// Any working C++ compiler builds this.
#include <cstdio>
#include <new>

int main() {
    int* volatile number = new int(0);
    return std::scanf("%d", number) != 1 || std::printf("%d\n", *number + 1) < 0;
}
