import static java.lang.Math.max;

import java.util.Arrays;
import java.util.Scanner;

public class Main {
  static int n;
  static int[] L, R; // the left and right piles, from the top
  static int[][] f; // the best score so far, or -1 until reached

  static void keepMax(int i, int j, int score) {
    f[i][j] = max(f[i][j], score);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    L = new int[n];
    R = new int[n];
    for (int i = 0; i < n; ++i) L[i] = in.nextInt();
    for (int j = 0; j < n; ++j) R[j] = in.nextInt();

    f = new int[n + 1][n + 1];
    for (int[] row : f) Arrays.fill(row, -1); // @-unreachable-start
    for (int[] row : f) Arrays.fill(row, 0); // @+unreachable-start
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
    System.out.println(best);
  }
}
