import java.security.SecureRandom;

/** The version that ran. */
public class Tickets {
  static String next() {
    return Long.toHexString(draw());
  }

  static long draw() {
    return new SecureRandom().nextLong();
  }
}
