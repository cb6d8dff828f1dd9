/** Reads Sokoban packs, in text and in XML. */
@NullMarked
package tug.format.sokoban;

import org.jspecify.annotations.NullMarked;
