/**
 * What users write about a level, read with the help of its rule set: rules, and the headers and
 * tables that state expectations and goals. Also the options that choose a search and limit it.
 */
@NullMarked
package tug.input;

import org.jspecify.annotations.NullMarked;
