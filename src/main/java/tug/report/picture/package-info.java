/** The pictures of pieces, and routes as animations. */
@NullMarked
package tug.report.picture;

import org.jspecify.annotations.NullMarked;
