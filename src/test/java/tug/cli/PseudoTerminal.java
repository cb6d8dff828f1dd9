package tug.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jline.terminal.Size;
import org.jline.terminal.impl.jni.JniNativePty;
import org.jline.terminal.impl.jni.JniTerminalProvider;
import org.jline.utils.ScreenTerminal;

/** A run of tug whose input and output are a real pseudo-terminal. */
final class PseudoTerminal implements AutoCloseable {
  private static final String ENTER_OWN_SCREEN = "\033[?1049h";
  private static final String LEAVE_OWN_SCREEN = "\033[?1049l";

  private static final Size SIZE = Size.of(120, 30);

  final Process process;

  private final JniNativePty pty;
  private final InputStream screen;
  private final OutputStream keyboard;
  private final String settingsBefore;
  private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
  private final ScreenTerminal picture = new ScreenTerminal(SIZE.getColumns(), SIZE.getRows());

  PseudoTerminal(Object... args) throws IOException {
    pty = (JniNativePty) new JniTerminalProvider().open(null, SIZE);
    screen = pty.getMasterInput();
    keyboard = pty.getMasterOutput();
    settingsBefore = pty.getAttr().toString();
    File device = new File(pty.getName());
    ProcessBuilder tug =
        Run.process(args).redirectInput(device).redirectOutput(device).redirectError(device);
    tug.environment().put("TERM", "xterm-256color");
    process = tug.start();
  }

  /** Reads on until some text is on the screen. */
  PseudoTerminal await(String text) throws IOException, InterruptedException {
    while (!picture.toString().contains(text)) {
      assertTrue(readMore(), () -> text + " is not in:\n" + picture);
    }
    return this;
  }

  PseudoTerminal type(String keys) throws IOException {
    keyboard.write(keys.getBytes(UTF_8));
    keyboard.flush();
    return this;
  }

  /** Waits for the end, checks that the terminal is as it was, and gives the exit status. */
  int end() throws IOException, InterruptedException {
    while (readMore()) {}
    assertEquals(settingsBefore, pty.getAttr().toString());
    assertTrue(raw().lastIndexOf(LEAVE_OWN_SCREEN) > raw().lastIndexOf(ENTER_OWN_SCREEN));
    return process.exitValue();
  }

  /** Returns false once nothing more can come. */
  private boolean readMore() throws IOException, InterruptedException {
    boolean wasAlive = process.isAlive();
    byte[] more = new byte[screen.available()];
    if (more.length == 0) {
      Thread.sleep(10);
      return wasAlive;
    }
    int count = screen.read(more);
    shown.write(more, 0, count);
    picture.write(new String(more, 0, count, UTF_8));
    return true;
  }

  /** All that was written, with its escape sequences. */
  String raw() {
    return shown.toString(UTF_8);
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly();
    pty.close();
  }
}
