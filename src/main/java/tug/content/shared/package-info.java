/**
 * What several rule sets have: the responses that push, pull and stop, and the features of rules
 * that are text.
 */
@NullMarked
package tug.content.shared;

import org.jspecify.annotations.NullMarked;
