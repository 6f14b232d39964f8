import java.security.MessageDigest;

/** Uses SHA-256. Only its test uses the two weak digests. */
public class App {
  public static void main(String[] arguments) throws Exception {
    System.out.println(sha256(new byte[0]).length);
  }

  static byte[] sha256(byte[] data) throws Exception {
    return MessageDigest.getInstance("SHA-256").digest(data);
  }

  static byte[] md5(byte[] data) throws Exception {
    return MessageDigest.getInstance("MD5").digest(data);
  }

  static byte[] sha1(byte[] data) throws Exception {
    return MessageDigest.getInstance("SHA-1").digest(data);
  }
}
