package tug.search.macro;

import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.Overview;

/** What the parts of one search by macro moves share. All of it follows the one board. */
record Workbench(
    Board board,
    Overview view,
    DomainFeatures domain,
    MacroAdvice advice,
    PathFinder paths,
    RandomGenerator random) {}
