/**
 * What all searches share. A {@link tug.search.core.Strategy} generates successors with an {@link
 * tug.search.core.Expander}, counts its turns on a {@link tug.search.core.Deadline}, and reports to
 * the level's {@link tug.search.core.Findings}, which replay each route and turn what is known into
 * the verdict. No search knows a game.
 */
@NullMarked
package tug.search.core;

import org.jspecify.annotations.NullMarked;
