package tug.format.text;

import java.io.IOException;
import java.io.Reader;

/**
 * Stops a JSON or XML parser, which buffers whole values, from taking in too much for one level.
 */
public final class BudgetedReader extends Reader {
  private final Reader in;
  private long spent;

  public BudgetedReader(Reader in) {
    this.in = in;
  }

  public void startLevel() {
    spent = 0;
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (spent > InputLimits.TEXT_CHARS) {
      throw new IOException("a level is longer than " + InputLimits.TEXT_CHARS + " characters");
    }
    int count = in.read(into, offset, length);
    spent += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
