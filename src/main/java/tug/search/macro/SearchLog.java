package tug.search.macro;

import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import tug.heuristic.model.FeatureVector;

/** Is told what a search by macro moves does, so that weights can be learnt from it. */
public interface SearchLog {
  /** The features of boards and of macro moves, by their numbers. */
  void nameFeatures(List<String> ofBoards, List<String> ofMacros);

  /** A board is taken up. The features are those of the visits that its facts have had. */
  void noteVisit(int node, FeatureVector.Sample visits);

  /** A macro move is about to be played on it. */
  void notePlay(FeatureVector.Sample macro);

  /** That move has been played, in so many turns. */
  void noteTurns(int turns);

  /**
   * That move has led to a board that is kept, at its end or on the way. The root is not told of.
   *
   * @param gains the board's facts that mark progress
   */
  void noteNode(int node, FeatureVector.Sample board, LongList gains);
}
