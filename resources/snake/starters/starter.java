import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] apples = new int[in.nextInt()][2];
        for (int[] apple : apples) {
            apple[0] = in.nextInt();
            apple[1] = in.nextInt();
        }
        int[] turnSeconds = new int[in.nextInt()];
        char[] turnSides = new char[turnSeconds.length];
        for (int i = 0; i < turnSeconds.length; i++) {
            turnSeconds[i] = in.nextInt();
            turnSides[i] = in.next().charAt(0);
        }

        // TODO
    }
}
