#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, appleCount, turnCount;
    cin >> n >> appleCount;
    vector<pair<int, int>> apples(appleCount);
    for (auto& apple : apples) {
        cin >> apple.first >> apple.second;
    }
    cin >> turnCount;
    vector<pair<int, char>> turns(turnCount);
    for (auto& turn : turns) {
        cin >> turn.first >> turn.second;
    }

    // TODO
}
