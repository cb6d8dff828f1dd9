package tug.content.game.turn;

/** The ways in which an object can change its cell. */
public enum Motion {
  OWN_STEP,
  PUSHED,
  PULLED,
  SWAPPED,
  CARRIED,
  FALLING,
  SENT
}
