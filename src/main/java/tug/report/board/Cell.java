package tug.report.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import tug.engine.Rulebook;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.Piece;
import tug.report.Phrases;

/** The pieces on one cell of a drawing, oldest first. */
record Cell(List<Piece> pieces) {

  static List<List<Cell>> rows(Level level, List<Piece> pieces) {
    List<List<Cell>> rows = new ArrayList<>();
    for (int y = 0; y < level.height(); y++) {
      List<Cell> row = new ArrayList<>();
      for (int x = 0; x < level.width(); x++) {
        row.add(new Cell(new ArrayList<>()));
      }
      rows.add(row);
    }
    for (Piece piece : pieces) {
      rows.get(piece.y()).get(piece.x()).pieces().add(piece);
    }
    return rows;
  }

  /** An object's name, or a text's word in capitals. */
  static String nameOf(Piece piece) {
    return UserText.printable(piece.isText() ? piece.word() : piece.name()).replace(' ', '_');
  }

  /** An arrow, if the piece is named by one of the {@link #wordsOfRulesThatReadFacing}. */
  static String arrowOf(Piece piece, Set<String> directed) {
    int dir = piece.facing().ordinal();
    String word = piece.isText() ? "TEXT" : piece.name().toUpperCase(Locale.ROOT);
    return directed.contains(word) ? ">^<v".substring(dir, dir + 1) : "";
  }

  static Set<String> wordsOfRulesThatReadFacing(Rulebook rules) {
    Set<String> directed = new HashSet<>();
    for (String rule : rules.active()) {
      List<String> words = List.of(rule.split(" ", -1));
      if (!Collections.disjoint(words, Phrases.WORDS_THAT_READ_FACING)) {
        directed.addAll(words);
      }
    }
    return directed;
  }

  /** Such as {@code flag+keke:^}, or a dot for an empty cell. */
  String names(Set<String> directed) {
    StringJoiner names = new StringJoiner("+").setEmptyValue(".");
    for (Piece piece : pieces) {
      String arrow = arrowOf(piece, directed);
      names.add(arrow.isEmpty() ? nameOf(piece) : nameOf(piece) + ":" + arrow);
    }
    return names.toString();
  }
}
