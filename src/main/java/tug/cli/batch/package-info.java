/**
 * Runs a {@link tug.cli.batch.Job} on many levels. A {@link tug.cli.batch.Batch} shares out threads
 * and memory, and prints each level's {@link tug.cli.batch.Printout} in input order.
 */
@NullMarked
package tug.cli.batch;

import org.jspecify.annotations.NullMarked;
