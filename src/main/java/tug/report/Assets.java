package tug.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The files in the jar from which pages and pictures are made. */
public final class Assets {
  private Assets() {}

  public static String text(String name) {
    try {
      return Resources.toString(Resources.getResource(Assets.class, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
