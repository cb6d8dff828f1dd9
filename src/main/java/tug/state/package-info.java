/**
 * Boards as states. A {@link tug.state.Position} is one thread's board, which packs and unpacks
 * them.
 *
 * <p>A state is a <em>key</em> and a <em>spot</em>. The key is the packed world. Where one object
 * can walk about without changing anything else, it is the walker: the key leaves out its cell and
 * facing, and the spot holds them. Otherwise the spot is {@link tug.state.Codec#NO_SPOT}. The
 * {@link tug.state.StateRegistry} keeps each key once, and one node for each spot at which a world
 * was entered. The other cells of a world are found by flood fill when a node is expanded.
 */
@NullMarked
package tug.state;

import org.jspecify.annotations.NullMarked;
