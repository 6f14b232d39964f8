import java.io.File;
import org.jacoco.core.analysis.*;
import org.jacoco.core.tools.ExecFileLoader;
import org.jacoco.report.IReportVisitor;
import org.jacoco.report.xml.XMLFormatter;

/** Prints JaCoCo's XML report, since Debian does not ship jacococli.jar. Arguments: jacoco.exec, classes. */
public class JacocoReport {
  public static void main(String[] arguments) throws Exception {
    ExecFileLoader recorded = new ExecFileLoader();
    recorded.load(new File(arguments[0]));
    CoverageBuilder coverage = new CoverageBuilder();
    new Analyzer(recorded.getExecutionDataStore(), coverage).analyzeAll(new File(arguments[1]));
    IReportVisitor report = new XMLFormatter().createVisitor(System.out);
    report.visitInfo(java.util.List.of(), recorded.getExecutionDataStore().getContents());
    report.visitBundle(coverage.getBundle("sample"), null);
    report.visitEnd();
  }
}
