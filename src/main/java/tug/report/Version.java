package tug.report;

import java.util.Objects;

/** Which tug this is. */
public final class Version {
  /** From the jar's manifest. */
  public static final String NUMBER =
      Objects.requireNonNullElse(
          Version.class.getPackage().getImplementationVersion(), "(not packaged)");

  private Version() {}
}
