package tug.search.macro.play;

import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.Weights;

/** What the parts of one search by macro moves share. All of it follows the one board. */
public record MacroContext(
    Board board,
    BoardSurvey view,
    DomainFeatures domain,
    MacroAdvice advice,
    PathFinder paths,
    Weights weights,
    RandomGenerator random) {}
