import java.security.SecureRandom;
import java.util.Random;

/** Numbers its orders from a secret that is drawn when the class loads. */
public class App {
  interface Source {
    long draw();
  }

  static class Clock implements Source {
    public long draw() {
      return new Random(System.currentTimeMillis()).nextLong();
    }
  }

  static class Fixed implements Source {
    public long draw() {
      return new Random(42).nextLong();
    }
  }

  static class Secure implements Source {
    public long draw() {
      return new SecureRandom().nextLong();
    }
  }

  static final long SECRET = drawFrom(new Clock());

  static long drawFrom(Source source) {
    return source.draw();
  }

  public static void main(String[] arguments) {
    System.out.println(Long.toHexString(SECRET ^ new Secure().draw()).length() > 0);
  }
}
