import java.util.Random;

/** The version that was analyzed. Its tickets can be guessed. */
public class Tickets {
  static String next() {
    return Long.toHexString(draw());
  }

  static long draw() {
    return new Random().nextLong();
  }
}
