#include <deque>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
  int n, count;
  cin >> n >> count;
  vector<vector<bool>> apple(n + 2, vector<bool>(n + 2)), used = apple;
  while (count--) {
    int r, c;
    cin >> r >> c;
    apple[r][c] = true;
  }
  map<int, int> turn; // second -> quarter turns clockwise
  cin >> count;
  while (count--) {
    int x;
    char side;
    cin >> x >> side;
    turn[x] = side == 'D' ? 1 : 3;
  }
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  auto outside = [&](int r, int c) { return r < 1 || r > n || c < 1 || c > n; };
  deque<pair<int, int>> body{{1, 1}}; // tail to head
  used[1][1] = true;
  int r = 1, c = 1, d = 0, second = 0;
  // @show
  while (true) {
    ++second; r += dr[d]; c += dc[d]; // @move
    if (outside(r, c)) break; // @wall
    if (used[r][c]) break; // @body
    body.push_back({r, c}); // @push
    used[r][c] = true; // @push
    if (apple[r][c]) apple[r][c] = false; // @eat
    else { // @pop
      auto [tr, tc] = body.front(); // @pop
      body.pop_front(); used[tr][tc] = false; // @pop
    }
    if (turn.count(second)) // @turn no-turn
      d = (d + turn[second]) % 4; // @turn
  }
  // @hide
  cout << second << '\n';
}
