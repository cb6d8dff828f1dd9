package tug.format.text;

/** Orders file names as people count: {@code 2level} before {@code 10level}, in any letter case. */
public final class NaturalOrder {
  private NaturalOrder() {}

  public static int compare(String a, String b) {
    int i = 0;
    int j = 0;
    while (i < a.length() && j < b.length()) {
      int order;
      if (isDigit(a, i) && isDigit(b, j)) {
        int aEnd = endOfNumber(a, i);
        int bEnd = endOfNumber(b, j);
        order = 0;
        // Compare as if the shorter number had zeros in front.
        for (int left = Math.max(aEnd - i, bEnd - j); left > 0 && order == 0; left--) {
          order = digit(a, aEnd - left, i) - digit(b, bEnd - left, j);
        }
        i = aEnd;
        j = bEnd;
      } else {
        order = Character.toLowerCase(a.charAt(i++)) - Character.toLowerCase(b.charAt(j++));
      }
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(a.length() - i, b.length() - j);
  }

  private static char digit(String text, int at, int start) {
    return at < start ? '0' : text.charAt(at);
  }

  private static int endOfNumber(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text, end)) {
      end++;
    }
    return end;
  }

  private static boolean isDigit(String text, int at) {
    return text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }
}
