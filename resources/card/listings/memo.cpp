#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> L, R; // the left and right piles, from the top
vector<vector<int>> dp; // -1 until known: 0 is a real score

// @show
int solve(int i, int j) { // @enter
  if (i == n || j == n) return 0; // @over
  if (dp[i][j] != -1) return dp[i][j]; // @hit
  int v = solve(i+1, j); // @left
  v = max(v, solve(i+1, j+1)); // @both
  if (R[j] < L[i])
    v = max(v, R[j] + solve(i, j+1)); // @take
  return dp[i][j] = v; // @store
}
// @hide

int main() {
  cin >> n;
  L.resize(n);
  R.resize(n);
  for (int& card : L) cin >> card;
  for (int& card : R) cin >> card;
  dp.assign(n, vector<int>(n, -1));
  cout << solve(0, 0) << '\n';
}
