package tug.state;

import tug.engine.Board;

/** Tells where one object can walk without changing anything else, so that it can be flooded. */
public interface Walking {
  /** For rule sets in which every step changes the world. */
  Walking NEVER =
      new Walking() {
        @Override
        public int walker() {
          return Board.NONE;
        }

        @Override
        public boolean survey(int walker, WalkMap survey) {
          return false;
        }
      };

  /**
   * The walker on the board as it stands, or {@link Board#NONE}. It must follow from the state
   * alone. Where the world moves by itself there should be none.
   */
  int walker();

  /**
   * Says which steps are not quiet. A quiet step moves the walker and does nothing else. This is
   * asked only on a board where a wait changes nothing, and the answer may not depend on the
   * walker's cell. A walker who stands on a loud cell is not flooded: all his moves are played.
   *
   * @return false to have every move played
   */
  boolean survey(int walker, WalkMap survey);
}
