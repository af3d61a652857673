#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

bool possible(int k, int m, int n) {
  // @show
  int gap = abs(m - n);
  int left = k - max(m, n);
  if (m == n) return true; // @tie
  if (m < n) return gap - left <= 1; // @dongsu
  return gap - left <= 2; // @younghee
  // @hide
}

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int k, count;
  cin >> k >> count;
  while (count--) {
    int m, n;
    cin >> m >> n;
    cout << possible(k, m, n) << '\n';
  }
}
