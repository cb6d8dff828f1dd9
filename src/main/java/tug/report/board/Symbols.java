package tug.report.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import tug.level.Piece;
import tug.report.Words;

/** Gives each name a symbol of its own: two characters, in capitals for text. */
final class Symbols {
  private static final String SPARES = "0123456789abcdefghijklmnopqrstuvwxyz";
  private static final String EXHAUSTED = "??";

  private final Map<String, String> byName = new HashMap<>();
  private final SortedMap<String, String> meanings = new TreeMap<>();

  String of(Piece piece) {
    String symbol = byName.get(piece.name());
    if (symbol == null) {
      symbol = piece.name().equals("wall") ? "##" : choose(piece);
      byName.put(piece.name(), symbol);
      meanings.put(symbol, symbol.equals(EXHAUSTED) ? "others" : Cell.nameOf(piece));
    }
    return symbol;
  }

  String legend() {
    List<String> items = new ArrayList<>();
    meanings.forEach(
        (symbol, name) -> {
          if (!symbol.equals(name)) {
            items.add(symbol + " " + name);
          }
        });
    return Words.wrap("Legend:", items);
  }

  /** Prefers a closing number, as worms have, then the first letter with one of the others. */
  private String choose(Piece piece) {
    String name = Cell.nameOf(piece).toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    String number = name.replaceFirst(".*[a-z]", "");
    if (!piece.isText() && !number.isEmpty() && number.length() <= 2 && isFree(number)) {
      return number;
    }
    if (name.length() == 1 && isFree(inCase(name, piece))) {
      return inCase(name, piece);
    }
    String seconds = name.substring(Math.min(1, name.length())) + SPARES;
    for (char first : (name + SPARES).toCharArray()) {
      for (int i = 0; i < seconds.length(); i++) {
        String symbol = inCase("" + first + seconds.charAt(i), piece);
        if (isFree(symbol)) {
          return symbol;
        }
      }
    }
    return EXHAUSTED;
  }

  private boolean isFree(String symbol) {
    return !meanings.containsKey(symbol);
  }

  private static String inCase(String symbol, Piece piece) {
    return piece.isText() ? symbol.toUpperCase(Locale.ROOT) : symbol;
  }
}
