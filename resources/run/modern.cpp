// This uses what the judge's compiler allowed: C++20, and GCC's header of everything.
#if !__has_include(<bits/stdc++.h>) || !__has_include(<ranges>)
#error A header of the judge's library is missing.
#endif
#include <bit>
#include <concepts>
#include <cstdio>

int next(std::integral auto number) {
    return number + std::popcount(1U);
}

int main() {
    int pair[2] = {};
    auto& [number, unused] = pair;
    return std::scanf("%d", &number) != 1 || std::printf("%d\n", next(number)) < 0;
}
