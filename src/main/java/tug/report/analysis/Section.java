package tug.report.analysis;

import java.util.ArrayList;
import java.util.List;
import tug.format.text.UserText;

/** Statements on one topic. The text report and the page show the same ones. */
public record Section(String title, List<Statement> statements) {
  /**
   * One thing that is said of a level.
   *
   * @param proved otherwise it is only what was found within the limits
   * @param details further lines, such as a route
   */
  public record Statement(boolean proved, String text, List<String> details) {}

  Section(String title) {
    this(title, new ArrayList<>());
  }

  Section add(boolean proved, String text, String... details) {
    return add(proved, text, List.of(details));
  }

  Section add(boolean proved, String text, List<String> details) {
    statements.add(new Statement(proved, text, details));
    return this;
  }

  /** The title, and each statement under its mark. */
  String text() {
    StringBuilder text = new StringBuilder(UserText.printable(title)).append('\n');
    for (Statement statement : statements) {
      text.append(statement.proved ? "  [proved] " : "  [found]  ");
      text.append(UserText.printable(statement.text)).append('\n');
      for (String detail : statement.details) {
        text.append(" ".repeat(13)).append(UserText.printable(detail)).append('\n');
      }
    }
    return text.toString();
  }
}
