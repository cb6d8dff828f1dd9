package tug.content.game.advice;

import static java.util.Objects.requireNonNull;
import static tug.engine.Board.NONE;

import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tug.content.game.setup.Cast;
import tug.content.game.solving.Masks;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Turn;
import tug.heuristic.MacroAdvice;
import tug.heuristic.Placements;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.Weights;
import tug.level.Goal;
import tug.level.Move;

/** What a player would notice about the words on a board, for the search by macro moves. */
final class GameAdvice implements MacroAdvice {

  private enum AdviceChoice {
    /** A second sentence is laid across the first. */
    CROSSES
  }

  /** What a macro move gains by laying a sentence that is wished for. */
  private static final float WISHED_FOR = 2;

  private final Turn game;
  private final Scene scene;
  private final Masks masks;
  private final GameFeatures text;
  private final WordsAtHand words;
  private final SpellableSentences spellable;
  private final SentenceDrafter drafter;
  private final Chances<AdviceChoice> chances;
  private final FeatureVector boardVector;
  private final FeatureVector macroVector;
  private final TextDescriber ofBoard;
  private final SentenceDescriber ofMacro;
  private final long named;
  private final long aimed;

  private RuleRoles current;
  private long prospectsGained;
  private long startable;
  private boolean canActivate;
  private boolean wishesToStart;
  private Wish wish = new Wish(() -> null, () -> 0);

  GameAdvice(
      Turn game,
      Masks masks,
      Weights weights,
      FeatureVector boardVector,
      FeatureVector macroVector) {
    this.game = game;
    this.masks = masks;
    this.boardVector = boardVector;
    this.macroVector = macroVector;
    scene = game.scene;
    text = new GameFeatures(game, masks);
    words = new WordsAtHand(scene);
    spellable = new SpellableSentences(scene, masks, words);
    drafter = new SentenceDrafter(scene, words, text, weights);
    chances = new Chances<>(weights, "sentence", AdviceChoice.values());
    game.currentRules();
    current = RuleRoles.of(scene, masks);
    ofBoard = new TextDescriber(scene, text, words, current, boardVector);
    ofMacro = new SentenceDescriber(scene, masks, text, macroVector);
    named = kindsWithANoun(kind -> true);
    aimed = kindsWithANoun(scene::readsFacing);
  }

  private long kindsWithANoun(IntPredicate test) {
    Cast cast = scene.cast;
    return IntStream.range(Cast.FIRST_MEMBER, cast.subjectCount)
        .filter(kind -> cast.ownText(kind) != NONE && scene.board.count(cast.ownText(kind)) > 0)
        .filter(test)
        .mapToLong(cast.kinds::bit)
        .reduce(0, (all, bit) -> all | bit);
  }

  @Override
  public void heed(Wish other) {
    wish = other;
  }

  @Override
  public KindRoles roles() {
    game.currentRules();
    current = RuleRoles.of(scene, masks);
    return current.roles;
  }

  @Override
  public boolean isSteered(int id) {
    int mark = scene.board.mark();
    boolean steered = scene.hasAny(id, masks.steered);
    // Asking may end the attempt, as a draw by chance does.
    if (scene.board.mark() != mark) {
      scene.board.rewind(mark);
    }
    return steered;
  }

  @Override
  public Move step(int dir) {
    // The second keys steer YOU2, or else are spare first keys.
    return (current.rules.traits.kindsWithAny(masks.otherKeys) & current.roles.steered()) != 0
        ? Move.secondStep(dir)
        : Move.step(dir);
  }

  @Override
  public int goalWord() {
    return scene.compiled.goals.goal == Goal.TRANSFORM ? NONE : text.goalWord();
  }

  @Override
  public long absentGoals() {
    return current.rules.traits.kindsWithAny(scene.compiled.goals.properties) & ~current.present;
  }

  @Override
  public long namedKinds() {
    return named;
  }

  @Override
  public long aimedKinds() {
    return aimed;
  }

  @Override
  public long startableKinds() {
    return startable;
  }

  @Override
  public long activeKinds() {
    return current.rules.traits.kindsWithAny(masks.stirring) & current.present;
  }

  @Override
  public boolean canActivate() {
    return canActivate;
  }

  @Override
  public void readEdits(int mark) {
    game.readEdits(mark);
  }

  @Override
  public int phraseLengthAt(int id, int cell) {
    return text.phraseLengthAt(id, cell);
  }

  @Override
  public long prospectsGained() {
    return prospectsGained;
  }

  @Override
  public boolean rulesHaveChanged() {
    return game.currentRules() != current.rules;
  }

  @Override
  public long describeBoard(BoardSurvey view) {
    words.list(view);
    SpellableSentences.Outlook possible = spellable.of(view);
    ofBoard.describe(view, current, possible);
    boardVector.bonus += (float) wish.reward().getAsDouble();
    prospectsGained = possible.gainedHash;
    startable = possible.subjectsOfMove & current.present & -(1L << Cast.FIRST_MEMBER);
    canActivate = (possible.subjectsOfStirring & current.present) != 0;
    return possible.hash;
  }

  @Override
  public void describeTaking(int id) {
    ofMacro.describeTaking(id);
  }

  @Override
  public void describeShoving(int id, int dir) {
    ofMacro.describeShoving(id, dir, current.roles);
  }

  @Override
  public void describeLeaving(int id, int cell) {
    ofMacro.describeLeaving(id, cell);
  }

  /** The board was described last, so its words are listed. */
  @Override
  public void prepare(int kindToStart) {
    String rule = wish.nextRule().get();
    wishesToStart = rule == null && kindToStart != NONE;
    if (wishesToStart) {
      rule = scene.cast.kinds.name(kindToStart) + " IS MOVE";
    } else if (rule == null && scene.compiled.goals.goal == Goal.TRANSFORM) {
      rule = "LEVEL IS " + SentenceDrafter.ANY_WORD;
    }
    drafter.prepare(rule);
  }

  @Override
  public boolean suggest(BoardSurvey view, RandomGenerator random, Placements into) {
    if (!drafter.draft(view, random, into)) {
      return false;
    }
    ofMacro.describeSentence(drafter, view, current);
    macroVector.bonus += drafter.grantsWish ? WISHED_FOR : 0;
    into.startsRunners = wishesToStart && drafter.grantsWish;
    into.activates = draftActivates();
    if (chances.roll(AdviceChoice.CROSSES, random)) {
      int count = into.count;
      long meaning = into.meaning;
      if (drafter.draftAcross(view, random, into)) {
        ofMacro.describeCrossing();
        ofMacro.describeSentence(drafter, view, current);
      } else {
        into.count = count;
        into.meaning = meaning;
      }
    }
    return true;
  }

  private boolean draftActivates() {
    int property = requireNonNull(drafter.target).word().property();
    return property >= 0
        && (masks.stirring & 1L << property) != 0
        && (requireNonNull(drafter.subject).subjects() & current.present) != 0;
  }
}
