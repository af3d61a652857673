#include <algorithm>
#include <iostream>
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
  vector<vector<int>> dp(n + 1, vector<int>(n + 1));
  // @show
  for (int i = n - 1; i >= 0; --i)
    for (int j = n - 1; j >= 0; --j) {
      int v = max(dp[i+1][j], dp[i+1][j+1]); // @discard -no-discard-both
      int v = dp[i+1][j]; // @discard +no-discard-both
      if (R[j] < L[i]) // @take -less-or-equal -reversed-comparison
      if (R[j] <= L[i]) // @take +less-or-equal
      if (R[j] > L[i]) // @take +reversed-comparison
        v = max(v, R[j] + dp[i][j+1]); // @take
      dp[i][j] = v; // @store
    }
  // @hide
  cout << dp[0][0] << '\n';
}
