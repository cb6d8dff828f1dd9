/**
 * The rules of Baba Is You. {@link tug.content.game.GamePuzzle} is the entry point.
 *
 * <p>A word is an entry in {@code words.json} plus one of: a response, which {@link
 * tug.content.game.Responses} lists; a phase, which {@link tug.content.game.Turn} lists; or a case
 * in {@link tug.content.game.Conditions}. The class is named after the word.
 *
 * <p>Text becomes rules in three steps. {@code RuleReader} finds the runs of text, {@code Parser}
 * finds their sentences, and {@code RuleCompiler} turns those into {@code Rules}. Only the first
 * runs in the hot loop: each set of rules is compiled once, and then found again by its runs.
 *
 * <p>Proofs rest on second models of these rules, such as {@code RelaxedReachability} and {@code
 * QuietSteps}. {@code Shortcut} lists them, and turns each off in a level with a word that it does
 * not model.
 */
@NullMarked
package tug.content.game;

import org.jspecify.annotations.NullMarked;
