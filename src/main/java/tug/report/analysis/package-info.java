/**
 * Analyses, hints and checks in words and as JSON. Start at {@link
 * tug.report.analysis.AnalysisReport}.
 */
@NullMarked
package tug.report.analysis;

import org.jspecify.annotations.NullMarked;
