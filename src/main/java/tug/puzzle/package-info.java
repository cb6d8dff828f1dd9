/**
 * {@link tug.puzzle.Puzzle} is all that search and analysis see of a level, and what each rule set
 * implements.
 */
@NullMarked
package tug.puzzle;

import org.jspecify.annotations.NullMarked;
