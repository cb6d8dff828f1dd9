package tug.search.learn;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.heuristic.model.FeatureVector;
import tug.search.macro.SearchLog;

/** All that one search by macro moves has done. Visits and plays are known by their order. */
final class SearchHistory implements SearchLog {
  /** In place of the play that led to the root. */
  static final int NO_PLAY = -1;

  /** A board that was kept, with the play that led to it and those made on it. */
  record Node(FeatureVector.Sample features, int origin, IntArrayList plays) {}

  /** The node is null for the root. */
  record Visit(@Nullable Node node, FeatureVector.Sample counts) {}

  record PlayedMacro(int visit, FeatureVector.Sample features) {}

  final List<Visit> visits = new ArrayList<>();
  final List<PlayedMacro> plays = new ArrayList<>();

  /** Those of each play. */
  final IntArrayList turns = new IntArrayList();

  /** The plays that were the first to make some progress. */
  final IntArrayList breakthroughs = new IntArrayList();

  List<String> boardFeatures = List.of();
  List<String> macroFeatures = List.of();

  private final Int2ObjectMap<Node> nodes = new Int2ObjectOpenHashMap<>();
  private final LongOpenHashSet gained = new LongOpenHashSet();

  @Override
  public void nameFeatures(List<String> ofBoards, List<String> ofMacros) {
    boardFeatures = ofBoards;
    macroFeatures = ofMacros;
  }

  @Override
  public void noteVisit(int node, FeatureVector.Sample counts) {
    visits.add(new Visit(nodes.get(node), counts));
  }

  @Override
  public void notePlay(FeatureVector.Sample macro) {
    Node node = visits.get(visits.size() - 1).node;
    if (node != null) {
      node.plays.add(plays.size());
    }
    plays.add(new PlayedMacro(visits.size() - 1, macro));
  }

  @Override
  public void noteTurns(int played) {
    turns.add(played);
  }

  @Override
  public void noteNode(int node, FeatureVector.Sample board, LongList gains) {
    int play = plays.size() - 1;
    nodes.put(node, new Node(board, play, new IntArrayList(0)));
    if (gained.addAll(gains) && (breakthroughs.isEmpty() || breakthroughs.topInt() != play)) {
      breakthroughs.add(play);
    }
  }

  int visitOf(int play) {
    return plays.get(play).visit;
  }

  /** The play that led to the board of a visit. */
  int originOf(int visit) {
    Node node = visits.get(visit).node;
    return node == null ? NO_PLAY : node.origin;
  }

  /** Whether the way to the board of a visit has this play in it. */
  boolean follows(int visit, int play) {
    int earlier = originOf(visit);
    while (earlier > play) {
      earlier = originOf(visitOf(earlier));
    }
    return earlier == play;
  }
}
