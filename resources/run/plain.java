// Any working JDK builds and runs this.
public class Main {
    public static void main(String[] arguments) {
        System.out.println(new java.util.Scanner(System.in).nextInt() + 1);
    }
}
