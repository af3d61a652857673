// This uses what the judge's Java allowed, up to version 15.
public class Main {
    public static void main(String[] arguments) {
        var one = """
            1""";
        var number = new java.util.Scanner(System.in).nextInt();
        System.out.println(switch (one.strip()) {
            case "1" -> number + 1;
            default -> 0;
        });
    }
}
