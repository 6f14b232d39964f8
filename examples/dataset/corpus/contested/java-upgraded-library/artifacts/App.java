public class App {
  public static void main(String[] arguments) {
    System.out.println(Tickets.next().length() > 0);
  }
}
