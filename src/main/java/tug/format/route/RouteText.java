package tug.format.route;

import com.google.common.base.Strings;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Brings a route as people write it down to letters, counts and brackets. What it takes out becomes
 * spaces, so that a fault keeps its place.
 */
final class RouteText {
  private static final Pattern REMARK = Pattern.compile("#[^\\r\\n]*");
  private static final Pattern LETTERS = Pattern.compile("\\p{Alpha}+");
  private static final Map<String, String> WORDS =
      Map.of(
          "up", "U", "down", "D", "left", "L", "right", "R", "wait", "W", "undo", "Z", "pull", "P");

  private RouteText() {}

  static String withoutRemarks(String text) {
    return REMARK.matcher(text).replaceAll(remark -> " ".repeat(remark.group().length()));
  }

  /** Saved routes wrap anywhere, even inside a count, so line ends go without a trace. */
  static String plain(String written, String rules) {
    String text = withoutRemarks(written);
    // Among the letters of pukoban, UP is a step and the start of a pull.
    boolean readsWords =
        !rules.equals("pukoban")
            || LETTERS.matcher(text).results().allMatch(run -> letterFor(run.group()) != null);
    String letters =
        readsWords ? LETTERS.matcher(text).replaceAll(run -> abbreviate(run.group())) : text;
    return letters.replace("\r", "").replace("\n", "");
  }

  private static String abbreviate(String run) {
    String letter = letterFor(run);
    return letter == null ? run : Strings.padStart(letter, run.length(), ' ');
  }

  private static @Nullable String letterFor(String word) {
    return WORDS.get(word.toLowerCase(Locale.ROOT));
  }
}
