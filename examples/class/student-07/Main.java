import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        for (String command : new Scanner(System.in).nextLine().split(",")) {
            String[] fields = command.split(":")
            if (fields[0].equals("CREATE_WARRIOR")) {
                System.out.println(fields[1] + " the Warrior joins the battle!");
            }
        }
    }
}
