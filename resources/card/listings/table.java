import static java.lang.Math.max;

import java.util.Scanner;

public class Main {
  static int n;
  static int[] L, R; // the left and right piles, from the top

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    L = new int[n];
    R = new int[n];
    for (int i = 0; i < n; ++i) L[i] = in.nextInt();
    for (int j = 0; j < n; ++j) R[j] = in.nextInt();
    int[][] dp = new int[n + 1][n + 1];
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
    System.out.println(dp[0][0]);
  }
}
