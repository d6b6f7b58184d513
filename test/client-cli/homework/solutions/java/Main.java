import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws InterruptedException {
        Scanner keyboard = new Scanner(System.in);
        Business business = new Business();
        while (!business.hasWon()) {
            System.out.print("[" + business.days + " $" + business.cash + "] Command: ");
            String line = keyboard.nextLine();
            if (line.equals("quit")) return;
            if (line.equals("mow")) business.mow();
            else business.upgrade();
            // To a clock on the wall, this is what a very busy machine looks like.
            if (business.days == 0) Thread.sleep(5500);
        }
        System.out.println("You won!");
    }
}
