/**
 * Advice for feature space search, on which no proof rests. Start at {@link
 * tug.content.sokoban.guide.SokobanGuide}.
 */
@NullMarked
package tug.content.sokoban.guide;

import org.jspecify.annotations.NullMarked;
