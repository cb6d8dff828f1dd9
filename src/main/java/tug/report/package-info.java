/**
 * Verdicts and routes as text for people and JSON for scripts, and what all reports share. No
 * report prints.
 */
@NullMarked
package tug.report;

import org.jspecify.annotations.NullMarked;
