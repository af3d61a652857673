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
    System.out.println(score);
  }
}
