package tug.content.game.turn;

/** The ways in which an object can be destroyed. */
public enum Death {
  /** At rest, by a partner or by the level. */
  TOUCH,
  /** In movement, by what it meets or by being held up. */
  STEP,
  /** In movement, by being pulled into a solid. Nothing protects from this. */
  DRAG,
  /** It is gone without trace, whatever it is and HAS. */
  VANISHING
}
