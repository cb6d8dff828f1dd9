/** The web page of {@code analyze --html}. Start at {@link tug.report.page.AnalysisPage}. */
@NullMarked
package tug.report.page;

import org.jspecify.annotations.NullMarked;
