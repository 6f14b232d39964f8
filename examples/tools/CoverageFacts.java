import java.io.File;
import org.jacoco.core.analysis.*;
import org.jacoco.core.tools.ExecFileLoader;

/** Prints each method of some classes with 1 if JaCoCo saw it run, else 0. Arguments: jacoco.exec, classes. */
public class CoverageFacts {
  public static void main(String[] arguments) throws Exception {
    ExecFileLoader recorded = new ExecFileLoader();
    recorded.load(new File(arguments[0]));
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(recorded.getExecutionDataStore(), coverage).analyzeAll(new File(arguments[1]));
    for (IClassCoverage type : coverage.getClasses()) {
      for (IMethodCoverage method : type.getMethods()) {
        String name = type.getName().replace('/', '.') + "." + method.getName();
        System.out.println(name + " " + method.getMethodCounter().getCoveredCount());
      }
    }
  }
}
