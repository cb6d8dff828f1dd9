/**
 * {@link tug.search.portfolio.Solver} is the entry point of all search. The {@link
 * tug.search.portfolio.Portfolio} holds the default mix of strategies.
 */
@NullMarked
package tug.search.portfolio;

import org.jspecify.annotations.NullMarked;
