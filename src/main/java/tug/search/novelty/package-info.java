/**
 * Best-first width search for any route, over partitions and with subgoals. Start at {@link
 * tug.search.novelty.NoveltySearch}.
 */
@NullMarked
package tug.search.novelty;

import org.jspecify.annotations.NullMarked;
