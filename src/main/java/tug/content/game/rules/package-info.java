/**
 * Turns runs of text into rules. The {@code Parser} finds their sentences, and the {@link
 * tug.content.game.rules.RuleCompiler} makes {@link tug.content.game.rules.Rules} of those. Neither
 * runs in the hot loop: the {@code RuleCache} finds each set of rules again by its runs.
 */
@NullMarked
package tug.content.game.rules;

import org.jspecify.annotations.NullMarked;
