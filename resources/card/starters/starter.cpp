#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> leftPile(n), rightPile(n);
    for (int& card : leftPile) {
        cin >> card;
    }
    for (int& card : rightPile) {
        cin >> card;
    }

    // TODO
}
