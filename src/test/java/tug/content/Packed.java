package tug.content;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;
import tug.state.Codec;
import tug.state.Position;

/** A state as search stores it. */
record Packed(IntArrayList key, int spot) {
  static Packed of(Position position) {
    int walker = position.walking().walker();
    int[] key = new int[position.codec().room()];
    int length = position.codec().pack(walker, key, 0);
    return new Packed(
        IntArrayList.wrap(key, length),
        walker == Board.NONE ? Codec.NO_SPOT : position.codec().spot(walker));
  }

  void unpackOnto(Position position) {
    position.unpack(key.elements(), 0, key.size(), spot);
  }
}
