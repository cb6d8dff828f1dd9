package tug.content.game.lexicon;

/**
 * What comes of an object with one property meeting its partner: another object of its height in
 * its cell, or itself if it has both properties.
 *
 * @param partner a property, or {@link #ANYTHING}
 * @param excuse the mask of the properties with which another object is no partner
 */
public record Touch(int property, int partner, Consequence consequence, long excuse) {
  /** As a partner: any other object. */
  public static final int ANYTHING = -1;

  /** What happens to the one with the property. */
  public enum Consequence {
    DESTROYED,
    DESTROYED_WITH_PARTNER,
    /** It is destroyed, but is not doomed until then, and an empty cell never is. */
    COLLECTED,
    WINS,
    /** It wins, or in the main game ends that. */
    ENDS
  }

  public Touch(int property, int partner, Consequence consequence) {
    this(property, partner, consequence, 0);
  }

  public boolean withAnything() {
    return partner == ANYTHING;
  }

  /** Whether it dooms the one with the property. */
  public boolean dooms() {
    return consequence == Consequence.DESTROYED || destroysPartner();
  }

  /** Whether a particular partner destroys the one with the property, and is not used up. */
  public boolean isHazard() {
    return consequence == Consequence.DESTROYED && !withAnything();
  }

  public boolean destroysPartner() {
    return consequence == Consequence.DESTROYED_WITH_PARTNER;
  }

  public boolean finishes() {
    return consequence == Consequence.WINS || consequence == Consequence.ENDS;
  }
}
