package tug.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.content.Seeds;
import tug.content.game.RandomGameLevels;
import tug.level.Dir;
import tug.level.Move;
import tug.level.Piece;
import tug.level.Route;

class FilmTest {
  @Test
  void itsDifferencesAddUpToTheLastBoard() {
    Seeds.forLevels(
        300,
        RandomGameLevels::drawAny,
        (level, random) -> {
          Route route = new Route(random.ints(6, 0, Dir.COUNT).mapToObj(Move::step).toList());
          Film film = Film.of(RuleSets.compile(level), route);
          Multiset<Piece> board = HashMultiset.create(film.start());
          for (Film.Frame turn : film.turns()) {
            turn.gone().forEach(board::remove);
            board.addAll(turn.come());
          }
          assertEquals(HashMultiset.create(film.end().pieces()), board);
        });
  }
}
