package tug.cli.batch;

/** Makes threads that do not keep the process alive. */
final class Background {
  private Background() {}

  static Thread thread(String name, Runnable work) {
    Thread thread = new Thread(work, "tug-" + name);
    thread.setDaemon(true);
    return thread;
  }

  static void start(String name, Runnable work) {
    thread(name, work).start();
  }
}
