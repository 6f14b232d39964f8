public class AppTest {
  public static void main(String[] arguments) throws Exception {
    if (App.md5(new byte[0]).length != 16 || App.sha1(new byte[0]).length != 20) {
      throw new AssertionError("a digest has the wrong length");
    }
  }
}
