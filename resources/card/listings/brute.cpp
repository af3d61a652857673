#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

int n;
vector<int> L, R; // the left and right piles, from the top

int main() {
  cin >> n;
  L.resize(n);
  R.resize(n);
  for (int& card : L) cin >> card;
  for (int& card : R) cin >> card;
  queue<tuple<int, int, int>> q; // left gone, right gone, score
  q.emplace(0, 0, 0);
  int best = 0;
  // @show
  while (!q.empty()) {
    int i, j, s;
    tie(i, j, s) = q.front(); q.pop(); // @pop
    best = max(best, s);
    if (i == n || j == n) continue; // @over
    q.emplace(i+1, j, s); // @discard
    q.emplace(i+1, j+1, s); // @discard
    if (R[j] < L[i]) // @take
      q.emplace(i, j+1, s + R[j]); // @take
  }
  // @hide
  cout << best << '\n';
}
