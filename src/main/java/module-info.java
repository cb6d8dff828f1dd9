/**
 * A solver and level analyzer for push-and-pull grid puzzles. Start at {@link tug.api.Tug}.
 *
 * <p>The exported packages are the library. All others may change from one release to the next.
 */
@SuppressWarnings("requires-automatic") // fastutil has no module descriptor.
module tug {
  requires com.google.common;
  requires com.google.gson;
  requires de.siegmar.fastcsv;
  requires it.unimi.dsi.fastutil.core;
  requires java.desktop;
  requires org.apache.commons.io;
  requires static info.picocli;
  requires static org.jline.reader;
  requires static org.jline.terminal;
  requires static transitive org.jspecify;

  exports tug.analysis;
  exports tug.api;
  exports tug.content.game;
  exports tug.level;
  exports tug.search;
}
