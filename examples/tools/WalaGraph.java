import com.ibm.wala.classLoader.*;
import com.ibm.wala.ipa.callgraph.*;
import com.ibm.wala.ipa.callgraph.impl.Util;
import com.ibm.wala.ipa.cha.*;
import com.ibm.wala.viz.DotUtil;
import java.io.File;
import java.net.URI;
import java.nio.file.*;
import java.util.jar.*;
import org.objectweb.asm.*;

/** Writes WALA's 0-CFA call graph, from every main method, as DOT. Arguments: classes, the file to write. */
public class WalaGraph {
  public static void main(String[] arguments) throws Exception {
    AnalysisScope scope = AnalysisScope.createJavaAnalysisScope();
    scope.addToScope(scope.getPrimordialLoader(), jdkWithoutCode(new File("jdk.jar")));
    scope.addToScope(scope.getApplicationLoader(), new BinaryDirectoryTreeModule(new File(arguments[0])));
    ClassHierarchy classes = ClassHierarchyFactory.make(scope);
    AnalysisOptions options = new AnalysisOptions(scope, Util.makeMainEntrypoints(scope, classes));
    CallGraph graph =
        Util.makeZeroCFABuilder(Language.JAVA, options, new AnalysisCacheImpl(), classes, scope)
            .makeCallGraph(options, null);
    DotUtil.writeDotFile(graph, null, "callgraph", arguments[1]);
  }

  /** The java.* classes as Java 8's, with every method native: WALA 1.5 cannot read newer ones, and the graph stays small. */
  static JarFile jdkWithoutCode(File file) throws Exception {
    Path base = Path.of(URI.create("jrt:/java.base"));
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file.toPath()))) {
      for (Path path : Files.walk(base.resolve("java")).filter(each -> each.toString().endsWith(".class")).toList()) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(Files.readAllBytes(path)).accept(new NativeMethods(writer), ClassReader.SKIP_CODE);
        jar.putNextEntry(new JarEntry(base.relativize(path).toString()));
        jar.write(writer.toByteArray());
      }
    }
    return new JarFile(file);
  }

  static class NativeMethods extends ClassVisitor {
    NativeMethods(ClassVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
      super.visit(Opcodes.V1_8, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
      if (name.equals("<clinit>")) return null;
      int asNative = (access & Opcodes.ACC_ABSTRACT) == 0 ? access | Opcodes.ACC_NATIVE : access;
      return super.visitMethod(asNative, name, descriptor, signature, thrown);
    }
  }
}
