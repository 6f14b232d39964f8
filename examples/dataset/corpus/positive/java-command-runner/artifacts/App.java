import java.io.IOException;

/** Runs a fixed, harmless command through a helper that would take any. */
public class App {
  public static void main(String[] arguments) throws Exception {
    System.out.println(runInShell("true").waitFor());
  }

  static Process runInShell(String command) throws IOException {
    return new ProcessBuilder("sh", "-c", command).start();
  }

  static Process runInLoginShell(String command) throws IOException {
    return new ProcessBuilder("sh", "-l", "-c", command).start();
  }
}
