package tug.content.game.setup;

import static tug.engine.Board.NONE;

import java.util.Set;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Level;
import tug.level.LevelException;

/** All that follows from a level before any rule is read. Immutable, so threads share it. */
public final class CompiledLevel {
  public final Level level;
  public final Grid grid;
  public final Cast cast;
  public final Goals goals;

  /** The kind of the map cursor, or NONE if it has no path to step on. */
  public final int cursorKind;

  /** The number of registers that hold which spelled nouns have joined the cast. */
  public final int castRegisters;

  public final Facings facings;

  private final Set<Shortcut> shortcuts;

  /** With every shortcut that is sound for its words. */
  public CompiledLevel(Level level, Vocabulary words) {
    this(level, words, Shortcut.modelling(words));
  }

  public CompiledLevel(Level level, Vocabulary words, Set<Shortcut> shortcuts) {
    this.level = level;
    this.shortcuts = shortcuts;
    grid = new Grid(level.width(), level.height());
    cast = new Cast(level, words);
    goals = new Goals(words, level.setting().mainGame());
    cursorKind = level.setting().paths().isEmpty() ? NONE : cast.subjectNamed("CURSOR");
    int spelledNouns = words.hasAny("NOT", "ALL") ? cast.subjectCount - cast.firstSpelled : 0;
    castRegisters = (spelledNouns + Integer.SIZE - 1) / Integer.SIZE;
    if (Registers.FIRST_CAST + castRegisters > Board.REGISTERS) {
      throw new LevelException("the letters can spell too many nouns: " + spelledNouns);
    }
    facings = Facings.of(cast, !takes(Shortcut.UNREAD_FACINGS));
  }

  public boolean takes(Shortcut shortcut) {
    return shortcuts.contains(shortcut);
  }
}
