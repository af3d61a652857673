#include <deque>
#include <iostream>
#include <map>
#include <tuple>
#include <vector>
using namespace std;

int main() {
  int n, count;
  cin >> n >> count;
  vector<vector<bool>> apple(n + 2, vector<bool>(n + 2)), used = apple;
  while (count--) {
    int r, c;
    cin >> r >> c; // @-swapped-axes
    cin >> c >> r; // @+swapped-axes
    apple[r][c] = true; // @-apples-from-zero
    apple[r + 1][c + 1] = true; // @+apples-from-zero
  }

  map<int, int> turn; // second -> quarter turns clockwise
  cin >> count;
  int last = 0; // @+relative-times
  while (count--) {
    int x;
    char side;
    cin >> x >> side;
    x += last; last = x; // @+relative-times
    turn[x] = side == 'D' ? 1 : 3; // @-swapped-turns
    turn[x] = side == 'L' ? 1 : 3; // @+swapped-turns
  }

  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  deque<pair<int, int>> body{{1, 1}};
  used[1][1] = true; // @-start-unmarked
  int r = 1, c = 1, d = 0, second = 0;
  // @show
  while (true) {
    if (turn.upper_bound(second) == // @+stops-after-turns
        turn.end()) break; // @+stops-after-turns
    if (turn.count(second + 1)) // @turn no-turn +turn-before-move
      d = (d + turn[second + 1]) % 4; // @turn +turn-before-move
    ++second; r += dr[d]; c += dc[d]; // @move
    if (r < 1 || c < 1) break; // @wall -wall-at-zero
    if (r < 0 || c < 0) break; // @wall +wall-at-zero
    if (r > n || c > n) break; // @wall -wall-too-near -wall-too-far
    if (r >= n || c >= n) break; // @wall +wall-too-near
    if (r > n + 1 || c > n + 1) break; // @wall +wall-too-far
    if (used[r][c]) break; // @body -tail-first
    body.push_back({r, c}); // @push -tail-first
    used[r][c] = true; // @push -tail-first
    if (apple[r][c]) apple[r][c] = false; // @eat -apple-stays
    if (apple[r][c]) {} // @eat +apple-stays
    else { // @pop
      int y, x; tie(y, x) = body.front(); // @pop
      body.pop_front(); used[y][x] = false; // @pop
    }
    if (used[r][c]) break; // @body +tail-first
    body.push_back({r, c}); // @push +tail-first
    used[r][c] = true; // @push +tail-first
    if (turn.count(second)) // @turn no-turn -turn-before-move
      d = (d + turn[second]) % 4; // @turn -turn-before-move
  }
  // @hide
  cout << second << '\n'; // @-one-short
  cout << second - 1 << '\n'; // @+one-short
}
