package tug.content.game.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tug.content.game.lexicon.Dictionary;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Word;
import tug.content.game.lexicon.WordList;
import tug.content.game.turn.Declaration;

/** The entry of every word that acts. */
public final class Declarations {
  /** Phases of one part of a turn, and touches, act in this order. */
  public static final List<Declaration> ALL =
      List.of(
          // How sentences are built.
          new Is(),
          new Has(),
          new Mimic(),
          new And(),
          new Text(),
          new All(),
          new Group(),
          // Conditions.
          new Lonely(),
          new Idle(),
          new Powered(),
          new Often(),
          new On(),
          new Near(),
          new NextTo(),
          new Facing(),
          new FacedBy(),
          new Seeing(),
          new Above(),
          new Without(),
          new Feeling(),
          // What a thing is to others.
          new Broken(),
          new Push(),
          new Pull(),
          new Stop(),
          new Swap(),
          new FloatWord(),
          new WordObject(),
          new Sleep(),
          new Still(),
          new Locked(),
          new Reverse(),
          new Safe(),
          new Power(),
          new Revert(),
          new You2(),
          new Select(),
          // Movement, transport, falling and turning.
          new You(),
          new Chill(),
          new MoveWord(),
          new Nudge(),
          new Fear(),
          new Follow(),
          new Back(),
          new Tele(),
          new Shift(),
          new Cursor(),
          new Fall(),
          new FallSideways(),
          new Directions(),
          new TurnWord(),
          // Interactions.
          new Empty(),
          new LevelWord(),
          new Done(),
          new More(),
          new Hold(),
          new Sink(),
          new Boom(),
          new Weak(),
          new Melt(),
          new Defeat(),
          new Locks(),
          new Eat(),
          new Make(),
          new End(),
          new Win(),
          new Bonus(),
          new Phantom(),
          new Not());

  public static final Dictionary DICTIONARY = dictionaryOf(WordList.STANDARD, ALL);

  private Declarations() {}

  public static Dictionary dictionaryOf(Map<String, Word> listed, List<Declaration> declarations) {
    List<Semantics> declared = new ArrayList<>();
    for (Declaration declaration : declarations) {
      declared.add(declaration.semantics);
    }
    return new Dictionary(listed, declared);
  }
}
