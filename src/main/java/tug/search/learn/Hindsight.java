package tug.search.learn;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tug.heuristic.model.FeatureVector;

/** Draws comparisons from the ways to one search's breakthroughs and to its win. */
final class Hindsight {
  /** What is found sooner than this counts for less, as any weights would find it. */
  private static final double EARLY_VISITS = 300;

  /** A step counts for its time against that of the end, and is left out below this. */
  private static final double LEAST_SHARE = 0.15;

  private static final int MOST_STEPS = 10;
  private static final int MOST_BREAKTHROUGHS = 8;
  private static final double BREAKTHROUGHS_TO_A_WIN = 4;
  private static final int RIVALS = 11;

  /** Rival boards are from visits no more than this many times earlier or later. */
  static final double WIDEST_SPAN = 1.5;

  /** What a macro move costs beside its turns. */
  private static final int TURNS_OF_THOUGHT = 14;

  final List<Comparison> ofBoards = new ArrayList<>();
  final List<Comparison> ofMacros = new ArrayList<>();

  private final SearchHistory history;
  private final RandomGenerator random;

  // The number of the weight of each feature, or -1.
  private final int[] boardWeights;
  private final int[] macroWeights;

  /** The names are those of the weights. */
  Hindsight(SearchHistory history, List<String> names, RandomGenerator random) {
    this.history = history;
    this.random = random;
    boardWeights = history.boardFeatures.stream().mapToInt(names::indexOf).toArray();
    macroWeights = history.macroFeatures.stream().mapToInt(names::indexOf).toArray();
  }

  void addWin(int play) {
    addWayTo(play, 1);
  }

  /** Only the last few count. */
  void addBreakthroughs() {
    IntArrayList all = history.breakthroughs;
    for (int i = Math.max(0, all.size() - MOST_BREAKTHROUGHS); i < all.size(); i++) {
      addWayTo(all.getInt(i), 1 / BREAKTHROUGHS_TO_A_WIN);
    }
  }

  private void addWayTo(int end, double worth) {
    double endTime = history.visitOf(end) + 1;
    int play = end;
    for (int steps = 0; steps < MOST_STEPS; steps++) {
      int visit = history.visitOf(play);
      SearchHistory.Node node = history.visits.get(visit).node();
      double share = (visit + 1) / endTime;
      if (node == null || share < LEAST_SHARE) {
        return;
      }
      double weight = worth * share * Math.min(1, endTime / EARLY_VISITS);
      compareBoards(visit, end, weight);
      compareMacros(play, node, weight);
      play = node.origin();
    }
  }

  /** Counts rise with time, so rivals must be as likely to come later as earlier. */
  private void compareBoards(int visit, int end, double weight) {
    double span = Math.min(WIDEST_SPAN, (history.visits.size() - 1.0) / visit);
    List<FeatureVector.Sample> entrants = new ArrayList<>(List.of(featuresOf(visit)));
    for (int draws = 0; draws < RIVALS; draws++) {
      int rival = (int) Math.round(visit * StrictMath.pow(span, 2 * random.nextDouble() - 1));
      // A breakthrough draws the later visits to itself, which says nothing of what led to it.
      if (rival != visit
          && history.originOf(rival) != SearchHistory.NO_PLAY
          && !history.follows(rival, end)) {
        entrants.add(featuresOf(rival));
      }
    }
    double[] efforts = new double[entrants.size()];
    Arrays.fill(efforts, 1);
    ofBoards.add(new Comparison(entrants, efforts, weight));
  }

  private FeatureVector.Sample featuresOf(int visit) {
    SearchHistory.Visit made = history.visits.get(visit);
    return renumbered(boardWeights, requireNonNull(made.node()).features(), made.counts());
  }

  private void compareMacros(int play, SearchHistory.Node node, double weight) {
    int[] plays =
        IntStream.concat(
                IntStream.of(play),
                node.plays().intStream().filter(other -> other != play).limit(RIVALS))
            .toArray();
    ofMacros.add(
        new Comparison(
            Arrays.stream(plays)
                .mapToObj(each -> renumbered(macroWeights, history.plays.get(each).features()))
                .toList(),
            Arrays.stream(plays)
                .mapToDouble(each -> history.turns.getInt(each) + TURNS_OF_THOUGHT)
                .toArray(),
            weight));
  }

  private static FeatureVector.Sample renumbered(int[] weights, FeatureVector.Sample... parts) {
    FeatureVector all = new FeatureVector();
    for (FeatureVector.Sample part : parts) {
      for (int i = 0; i < part.features().length; i++) {
        if (weights[part.features()[i]] >= 0) {
          all.add(weights[part.features()[i]], part.values()[i]);
        }
      }
    }
    return all.copy();
  }
}
