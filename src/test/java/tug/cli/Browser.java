package tug.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** A headless Chromium, worked by real clicks and keys. */
final class Browser implements AutoCloseable {
  // Selenium warns of each version of Chromium that it has no DevTools classes for, used or not.
  private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

  private static final int MOST_TABS = 60;

  final ChromeDriver driver;

  private Browser(Path chromium, Path chromedriver) {
    SELENIUM_LOG.setLevel(java.util.logging.Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(chromium.toFile());
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.toFile()).build(),
            options);
  }

  /** Skips the test where there is none. */
  static Browser start() {
    Optional<Path> chromium = onPath("chromium").or(() -> onPath("chromium-browser"));
    Optional<Path> chromedriver = onPath("chromedriver");
    boolean found = chromium.isPresent() && chromedriver.isPresent();
    if (!found) {
      System.err.println("The page's tests are skipped: they need chromium and chromedriver");
    }
    assumeTrue(found);
    return new Browser(chromium.get(), chromedriver.get());
  }

  private static Optional<Path> onPath(String program) {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv().getOrDefault("PATH", ""))
        .map(bin -> Path.of(bin, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  void open(Path page, String address, int width, int height) {
    driver.get("about:blank");
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 600));
    driver.get(page.toUri() + address);
    awaitFrames();
  }

  WebElement find(String query) {
    return driver.findElement(By.cssSelector(query));
  }

  /** What can be seen of each match, with bars between. */
  String text(String query) {
    return driver.findElements(By.cssSelector(query)).stream()
        .map(WebElement::getText)
        .collect(Collectors.joining("|"));
  }

  /** Clicks the first match that shows this text. */
  void click(String query, String text) {
    driver.findElements(By.cssSelector(query)).stream()
        .filter(element -> element.getText().contains(text))
        .findFirst()
        .orElseThrow()
        .click();
    settle();
  }

  /** The key goes to whatever has the focus. */
  void press(CharSequence key) {
    new Actions(driver).sendKeys(key).perform();
    awaitFrames();
  }

  /** Presses Tab until an element has the focus. */
  void tabTo(String id) {
    for (int left = MOST_TABS; !id.equals(value("document.activeElement.id")); left--) {
      assertTrue(left > 0, id + " cannot be reached");
      press(Keys.TAB);
    }
  }

  /** Clicks the middle of a cell of the board, which must be in sight. */
  void tap(int x, int y) {
    String place = "(%d + 0.5) * cellSize() + AXIS + $('board').getBoundingClientRect().%s";
    new Actions(driver)
        .moveToLocation(
            number(String.format(Locale.ROOT, place, x, "left")),
            number(String.format(Locale.ROOT, place, y, "top")))
        .click()
        .perform();
  }

  void reload() {
    settle();
    driver.navigate().refresh();
    awaitFrames();
  }

  /** Chromium drops a key that comes before it has drawn the page, and may act on one late. */
  private void awaitFrames() {
    driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
  }

  /** Lets the page's short timers run. */
  private void settle() {
    driver.executeAsyncScript("setTimeout(arguments[0], 100)");
  }

  Object value(String expression) {
    return driver.executeScript("return " + expression);
  }

  int number(String expression) {
    return ((Number) value(expression)).intValue();
  }

  /** Saves a picture of the window under {@code target}, for a person to look at. */
  void photograph(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("target", "screenshots"));
    Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
  }

  @Override
  public void close() {
    driver.quit();
  }
}
