/**
 * What a search is asked and what it answers: a {@link tug.search.Request} within {@link
 * tug.search.Limits}, and a {@link tug.search.Verdict}.
 */
@NullMarked
package tug.search;

import org.jspecify.annotations.NullMarked;
