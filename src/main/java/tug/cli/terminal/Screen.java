package tug.cli.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlockingReader;
import org.jline.utils.Signals;
import tug.cli.io.Console;
import tug.format.text.UserText;
import tug.level.LevelException;

/** The user's terminal, taken over key by key until it is closed. */
public final class Screen implements AutoCloseable {
  private static final long POLL_MILLIS = 100;
  private static final Size USUAL_SIZE = Size.of(80, 24);

  private final Terminal terminal;
  private final Console console;
  private final Attributes before;
  private final Object usualEnd;
  private final Display display;
  private final BindingReader reader;
  private final KeyMap<Keystroke> keys = new KeyMap<>();

  private Screen(Terminal terminal, Console console) {
    this.terminal = terminal;
    this.console = console;
    before = terminal.enterRawMode();
    display = new Display(terminal, true);
    reader = new BindingReader(terminal.reader());
    for (Keystroke key : Keystroke.values()) {
      keys.bind(key, key.codes);
    }
    keys.setNomatch(Keystroke.NONE);
    keys.setUnicode(Keystroke.NONE);
    terminal.handle(Terminal.Signal.INT, signal -> console.stop());
    // Ctrl-Z is meant as undo, and would leave the shell on this screen.
    terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_IGN);
    // A JVM that shuts down has JLine close the terminal before this screen can be left.
    usualEnd = Signals.register("TERM", console::stop);
    send(
        InfoCmp.Capability.enter_ca_mode,
        InfoCmp.Capability.cursor_invisible,
        InfoCmp.Capability.clear_screen);
  }

  /** Throws a {@link LevelException} if there is no terminal to draw on. */
  public static Screen open(Console console) {
    try {
      Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build();
      if (terminal.getStringCapability(InfoCmp.Capability.cursor_address) == null) {
        terminal.close();
        throw new LevelException(
            "record needs a terminal that can move its cursor, for both input and output");
      }
      return new Screen(terminal, console);
    } catch (IOException e) {
      throw new LevelException("cannot use the terminal: " + UserText.cause(e), e);
    }
  }

  Size size() {
    Size size = terminal.getSize();
    return size.getColumns() > 0 && size.getRows() > 0 ? size : USUAL_SIZE;
  }

  void show(List<AttributedString> lines) {
    Size size = size();
    display.resize(size);
    display.update(
        lines.stream()
            .limit(size.getRows())
            .map(line -> line.columnSubSequence(0, size.getColumns()))
            .collect(Collectors.toCollection(ArrayList::new)),
        0);
    terminal.flush();
  }

  /** Waits only a moment, so that a signal or a new size of the window is noticed. */
  Keystroke poll() {
    if (console.isStopped()) {
      return Keystroke.QUIT;
    }
    if (reader.peekCharacter(POLL_MILLIS) == NonBlockingReader.READ_EXPIRED) {
      return Keystroke.NONE;
    }
    return Objects.requireNonNullElse(reader.readBinding(keys), Keystroke.QUIT);
  }

  private void send(InfoCmp.Capability... capabilities) {
    for (InfoCmp.Capability capability : capabilities) {
      terminal.puts(capability);
    }
    terminal.flush();
  }

  @Override
  public void close() {
    send(InfoCmp.Capability.exit_ca_mode, InfoCmp.Capability.cursor_normal);
    terminal.setAttributes(before);
    Signals.unregister("TERM", usualEnd);
    try {
      terminal.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
