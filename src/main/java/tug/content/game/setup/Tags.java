package tug.content.game.setup;

/** The bits of an object's tag above its facing. */
public final class Tags {
  public static final int FACES_AT_RANDOM = 4;
  public static final int IS_WORD = 8;

  private Tags() {}
}
