import java.io.*;

/** Saves a value and restores it with Java serialization. */
public class App {
  public static void main(String[] arguments) throws Exception {
    System.out.println(resume(save("cart")));
  }

  static byte[] save(Serializable value) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream output = new ObjectOutputStream(bytes)) {
      output.writeObject(value);
    }
    return bytes.toByteArray();
  }

  static Object resume(byte[] saved) throws Exception {
    return load(new ByteArrayInputStream(saved));
  }

  static Object load(InputStream input) throws Exception {
    return deserialize(input);
  }

  static Object deserialize(InputStream input) throws Exception {
    return new ObjectInputStream(input).readObject();
  }

  static Object deserializeFile(String path) throws Exception {
    return new ObjectInputStream(new FileInputStream(path)).readObject();
  }
}
