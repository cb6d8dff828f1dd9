/**
 * Finds the levels in files and folders, and picks a reader for each. Start at {@link
 * tug.format.LevelFiles}.
 *
 * <p>Readers know each format's layout but no vocabulary: the rule sets judge whether a level makes
 * sense. They hold one level at a time, refuse input past the {@link tug.format.text.InputLimits},
 * and let no control character into a name or a message.
 */
@NullMarked
package tug.format;

import org.jspecify.annotations.NullMarked;
