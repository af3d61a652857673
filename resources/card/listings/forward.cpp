#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> L, R; // the left and right piles, from the top
vector<vector<int>> f; // the best score so far, or -1 until reached

void keepMax(int i, int j, int score) {
  f[i][j] = max(f[i][j], score);
}

int main() {
  cin >> n;
  L.resize(n);
  R.resize(n);
  for (int& card : L) cin >> card;
  for (int& card : R) cin >> card;

  f.assign(n + 1, vector<int>(n + 1, -1)); // @-unreachable-start
  f.assign(n + 1, vector<int>(n + 1, 0)); // @+unreachable-start
  f[0][0] = 0;
  // @show
  for (int i = 0; i < n; ++i)
    for (int j = 0; j < n; ++j) {
      int s = f[i][j];
      if (s == -1) continue; // @skip
      keepMax(i+1, j, s); // @discard
      keepMax(i+1, j+1, s); // @discard
      if (R[j] < L[i]) // @take
        keepMax(i, j+1, s + R[j]); // @take
    }
  // @hide
  int best = 0;
  for (int k = 0; k <= n; ++k) best = max(best, max(f[n][k], f[k][n]));
  cout << best << '\n';
}
