package tug.content.keke;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Move;
import tug.level.Piece;
import tug.level.Pos;

/** The rules as their page states them, with real lists and a map of fronts, to compare with. */
final class PlainModel {
  private static final Set<String> PROPERTIES =
      Set.of("you", "win", "kill", "push", "stop", "move", "hot", "melt", "sink");

  private static final class Item {
    final String name;
    Pos pos;
    Dir facing = Dir.RIGHT;
    boolean stops;
    boolean mobile;

    Item(String name, Pos pos) {
      this.name = name;
      this.pos = pos;
    }

    boolean isText() {
      return name.startsWith(Piece.TEXT_PREFIX);
    }
  }

  private record Rule(String noun, String target) {}

  private final Level level;
  private final List<Item> board = new ArrayList<>();
  private final List<Item> roster = new ArrayList<>();
  private final Map<Pos, Item> fronts = new HashMap<>();
  private final Set<String> existed = new HashSet<>();
  private final Set<Rule> rules = new LinkedHashSet<>();
  private final List<Item> moved = new ArrayList<>();

  PlainModel(Level level) {
    this.level = level;
    for (Piece piece : level.pieces()) {
      Item item = new Item(piece.name(), piece.pos());
      board.add(item);
      existed.add(item.name);
      if (!item.isText() && !item.name.equals("border")) {
        roster.add(item);
      }
    }
    settle();
    read();
  }

  List<Piece> pieces() {
    return board.stream().map(i -> new Piece(i.name, i.pos.x(), i.pos.y(), i.facing)).toList();
  }

  Set<String> rules() {
    return rules.stream()
        .map(rule -> (rule.noun() + " is " + rule.target()).toUpperCase(Locale.ROOT))
        .collect(toSet());
  }

  /** Returns whether the turn wins. */
  boolean turn(Move move) {
    moved.clear();
    if (move != Move.WAIT) {
      with("you").forEach(you -> step(you, Dir.of(move.dir())));
      hazards();
    }
    for (Item mover : with("move")) {
      if (!step(mover, mover.facing)) {
        mover.facing = Dir.of(Dir.opposite(mover.facing.ordinal()));
      }
    }
    hazards();
    moved.stream().filter(Item::isText).forEach(text -> read());
    return !pairs(with("you"), with("win"), true).isEmpty();
  }

  private List<Item> named(String name) {
    return board.stream().filter(item -> item.name.equals(name)).toList();
  }

  private List<Item> with(String property) {
    return rules.stream()
        .filter(rule -> rule.target().equals(property))
        .flatMap(rule -> named(rule.noun()).stream())
        .toList();
  }

  private boolean is(Item item, String property) {
    return rules.contains(new Rule(item.name, property)) && board.contains(item);
  }

  private static Pos next(Pos pos, Dir dir) {
    return new Pos(pos.x() + dir.dx(), pos.y() + dir.dy());
  }

  private boolean step(Item item, Dir dir) {
    Pos to = next(item.pos, dir);
    boolean inside =
        to.x() >= 0 && to.y() >= 0 && to.x() < level.width() && to.y() < level.height();
    if (moved.contains(item)
        || !inside
        || named("border").stream().anyMatch(border -> border.pos.equals(to))
        || !letsIn(fronts.get(to), item, dir)) {
      return false;
    }
    fronts.remove(item.pos);
    fronts.put(to, item);
    item.pos = to;
    item.facing = dir;
    moved.add(item);
    return true;
  }

  private boolean letsIn(@Nullable Item front, Item stepper, Dir dir) {
    if (front == null || front.stops) {
      return front == null;
    }
    if (front.isText() || is(front, "push")) {
      return step(front, dir);
    }
    return !front.mobile || (is(front, "you") && !is(stepper, "you"));
  }

  private void hazards() {
    List<Item> sinkers = with("sink");
    List<Item> killed = pairs(with("you"), with("kill"), true);
    killed.addAll(pairs(with("you"), sinkers, true));
    destroy(killed);
    destroy(pairs(roster, sinkers, false));
    destroy(pairs(with("hot"), with("melt"), true));
  }

  private static List<Item> pairs(List<Item> some, List<Item> others, boolean withItself) {
    List<Item> members = new ArrayList<>();
    for (Item one : some) {
      for (Item other : others) {
        if (one.pos.equals(other.pos) && (withItself || !one.equals(other))) {
          members.addAll(List.of(one, other));
        }
      }
    }
    return members;
  }

  private void destroy(List<Item> namings) {
    for (Item item : namings) {
      if (!roster.remove(item) && !roster.isEmpty()) {
        roster.remove(roster.size() - 1);
      }
      List<Item> like = named(item.name);
      if (!board.remove(item) && !like.isEmpty()) {
        board.remove(like.get(like.size() - 1));
      }
      fronts.remove(item.pos);
    }
    if (!namings.isEmpty()) {
      settle();
    }
  }

  private void settle() {
    for (Item thing : roster) {
      thing.stops = false;
      thing.mobile = false;
    }
    for (Item thing : board) {
      thing.stops |= is(thing, "stop");
      thing.mobile |= is(thing, "you") || is(thing, "move") || is(thing, "push");
    }
    for (Item thing : roster) {
      fronts.compute(thing.pos, (pos, front) -> thing.stops || thing.mobile ? thing : null);
    }
    board.stream().filter(Item::isText).forEach(text -> fronts.put(text.pos, text));
  }

  private void read() {
    rules.clear();
    for (Item is : named("text_is")) {
      addRule(wordAt(next(is.pos, Dir.LEFT)), wordAt(next(is.pos, Dir.RIGHT)));
      addRule(wordAt(next(is.pos, Dir.UP)), wordAt(next(is.pos, Dir.DOWN)));
    }
    Set<String> known = Set.copyOf(existed);
    for (Rule rule : rules) {
      String noun = rule.noun();
      boolean shielded = rules.contains(new Rule(noun, noun)) && known.contains(noun);
      if (isNoun(rule.target()) && !rule.target().equals(noun) && !shielded) {
        named(noun).forEach(thing -> replace(thing, new Item(rule.target(), thing.pos)));
      }
    }
    settle();
  }

  private void replace(Item old, Item made) {
    board.remove(old);
    board.add(made);
    existed.add(made.name);
    fronts.replace(old.pos, old, made);
    if (roster.remove(old)) {
      roster.add(made);
    }
  }

  private String wordAt(Pos pos) {
    Item front = fronts.get(pos);
    return front != null && front.isText() ? front.name.substring("text_".length()) : "";
  }

  private void addRule(String noun, String target) {
    if (isNoun(noun) && (isNoun(target) || PROPERTIES.contains(target))) {
      rules.add(new Rule(noun, target));
    }
  }

  private static boolean isNoun(String word) {
    return !word.isEmpty() && !word.equals("is") && !PROPERTIES.contains(word);
  }
}
