import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] left = new int[n];
        int[] right = new int[n];
        for (int i = 0; i < n; i++) left[i] = in.nextInt();
        for (int i = 0; i < n; i++) right[i] = in.nextInt();

        // TODO
    }
}
