#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k, count;
    cin >> k >> count;
    for (int i = 0; i < count; i++) {
        int m, n;
        cin >> m >> n;
        // TODO
    }
}
