package tug.heuristic.geometry;

/**
 * What each kind is to the player under the rules in force, roughly, as masks of kinds.
 *
 * @param steered those that the player steers
 * @param steeredAtTimes those of them that he steers only while a condition holds
 * @param movers those that move by themselves
 * @param solid those that refuse any step
 * @param barriers those that surely stop or destroy the player
 * @param risky those that may do something to a player who enters their cell
 * @param absorbing those that destroy what is pushed onto them
 * @param belts those that stay put, and carry the player on the way that they face
 * @param facts a hash for each rule that has anything to act on
 * @param signature a hash of all those
 */
@SuppressWarnings("ArrayRecordComponent") // It is read in the hot loop, and never compared.
public record KindRoles(
    long steered,
    long steeredAtTimes,
    long movers,
    long pushed,
    long pulled,
    long solid,
    long barriers,
    long risky,
    long absorbing,
    long belts,
    long goals,
    long[] facts,
    long signature) {

  /** The kinds that the player can move about. */
  public long movable() {
    return pushed | pulled;
  }

  /** The kinds that the player cannot or dare not enter, but that do not stop a pushed object. */
  public long hazards() {
    return (barriers | risky) & ~solid;
  }
}
