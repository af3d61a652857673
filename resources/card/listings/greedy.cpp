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
  // @show
  int i = 0, j = 0, score = 0;
  while (i < n && j < n) {
    if (R[j] < L[i]) {
      score += R[j];
      ++j;
    } else {
      ++i;
      ++j; // @+greedy-discard-both
    }
  }
  // @hide
  cout << score << '\n';
}
