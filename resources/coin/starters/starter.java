import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = in.nextInt();
        int count = in.nextInt();
        for (int i = 0; i < count; i++) {
            int m = in.nextInt();
            int n = in.nextInt();
            // TODO
        }
    }
}
