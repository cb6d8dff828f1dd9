package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/**
 * Opens the page of {@code analyze --html} on a desktop and on a phone, and works it as a user
 * would.
 */
class PageInBrowserTest {
  private static final String NAME =
      "</script><img src=x onerror=\"document.title='run'\"><!--<script>";
  private static final String PICTURE = "$('board').toDataURL()";

  /** It is 40 cells wide and cannot be won. A key lies under the wall at (2,3). */
  private static final String WIDE =
      Stream.of(
              "BABA IS YOU",
              "FLAG IS WIN",
              "WALL IS STOP",
              "baba wall key+wall",
              "wall flag belt:u",
              "BELT IS SHIFT")
          .map(row -> row + " .".repeat(37))
          .collect(Collectors.joining("\n", "name: Wide\n", "\n"));

  @TempDir static Path folder;
  private static Path page;
  private static Browser browser;

  @BeforeAll
  static void analyzeAPack() {
    browser = Browser.start();
    page = folder.resolve("page.html");
    tug(
        "analyze",
        Run.write(folder, "named.tug", "name: " + NAME, "rules: sokoban", "player box goal"),
        Run.write(folder, "bad.xsb", Run.NO_PLAYER),
        "levels/shortcut.tug",
        Run.write(folder, "wide.tug", WIDE),
        Run.write(folder, "worm.tug", "rules: worm", "worm3 worm2 food", "worm worm1 ."),
        Run.write(folder, "long.tug", "rules: worm", "worm" + " food".repeat(30)),
        "--html",
        page,
        "--time",
        5);
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @ParameterizedTest
  @CsvSource({"1280, 800", "390, 720"})
  void cheeseIsSeenFirstAndAReloadLosesNothing(int width, int height) throws IOException {
    browser.open(page, "", width, height);
    assertTrue(browser.text("#tally").startsWith("1 BYPASSED"));
    assertTrue(browser.text("#rows tr:first-child").contains("no need to make ROCK IS PUSH"));
    browser.photograph("overview-" + width);
    browser.click("th button", "Moves");
    browser.press(Keys.SPACE);
    assertEquals("Moves", browser.value("document.activeElement.textContent"));
    browser.reload();
    assertEquals(
        "30|20|12|3|1||",
        browser.value(
            "[...document.querySelectorAll('td:nth-child(4)')].map(cell => cell.textContent).join('|')"));

    browser.driver.executeScript("scrollTo(0, 60)");
    browser.click("#rows a[title$='shortcut.tug #1']", "");
    assertEquals(0, browser.number("scrollY"));
    assertEquals(
        "BYPASSED, no need to make ROCK IS PUSH or move the rock.", browser.text("#answer.alarm"));
    assertEquals("Bypass, idea 1 · 12", browser.text("#reels [aria-pressed=true]"));
    browser.press(Keys.END);
    assertEquals("Won", browser.text("#outcome"));
    assertTrue(browser.number("document.documentElement.scrollWidth") <= width);
    browser.photograph("bypassed-" + width);

    browser.click("#reels button", "Intended");
    browser.press(Keys.ARROW_RIGHT);
    browser.reload();
    assertEquals(
        "Intended · 20|move 1 of 20: right", browser.text("#reels [aria-pressed=true], #counter"));
    browser.click("nav a", "All levels");
    assertEquals("descending", browser.find("th:nth-child(4)").getDomAttribute("aria-sort"));
  }

  @Test
  void aRoutePlaysWithItsRulesAndItsCells() throws IOException {
    browser.open(page, "#4", 1280, 800);
    Object start = browser.value(PICTURE);
    assertFalse(browser.text("#rules .active").contains("ROCK IS PUSH"));
    browser.click("#story button", "makes ROCK IS PUSH");
    assertTrue(browser.text("#rules .active").contains("ROCK IS PUSH"));
    assertTrue(browser.text("#map .here text").startsWith("+ ROCK IS PUSH"));
    assertNotEquals(start, browser.value(PICTURE));
    browser.press(Keys.HOME);
    assertEquals(start, browser.value(PICTURE));

    browser.tap(1, 2);
    assertEquals("(1,2) baba facing right", browser.text("#cell"));
    browser.press(Keys.ARROW_RIGHT);
    assertEquals("(1,2) empty", browser.text("#cell"));

    browser.find("#heat").click();
    assertTrue(
        browser
            .text("#heat-row")
            .matches("(?s).*1 +[\\d,]+.*lose the level.*leave or destroy .*rock.*"),
        browser.text("#heat-row"));
    browser.press(Keys.ARROW_UP);
    browser.press(Keys.END);
    assertEquals("Stuck: no win is left", browser.text("#outcome"));
    browser.photograph("heat");
    browser.press(Keys.SPACE);
    assertEquals("Play", browser.text("#play"));
    assertFalse(browser.find("#heat").isSelected());
    browser.find("h1#name").click();
    browser.press(Keys.SPACE);
    assertEquals("Pause", browser.text("#play"));
  }

  @Test
  void onAPhoneAWideBoardZoomsAndAnswersATap() throws IOException {
    browser.open(page, "#5", 390, 720);
    assertTrue(browser.number("cellSize()") >= 20);
    browser.tap(2, 3);
    assertEquals("(2,3) key on wall facing right", browser.text("#cell"));
    browser.tap(2, 4);
    assertEquals("(2,4) belt facing up", browser.text("#cell"));
    assertEquals("baba|belt|flag|key|wall", browser.text("#legend span"));
    assertTrue(browser.text("#heat-note").contains("lost from its start"));
    browser.photograph("wide");
    for (int i = 0; i < 4; i++) {
      browser.find("#zoom-out").click();
    }
    assertEquals(
        browser.number("$('stage').clientWidth"), browser.number("$('stage').scrollWidth"));
    assertFalse(browser.text("#findings").contains("--json"));
    browser.click("#findings .cell", "(1,3)");
    assertEquals("(1,3) wall facing right", browser.text("#cell"));
  }

  @Test
  void theEventsFollowTheRoute() throws IOException {
    browser.open(page, "#7", 1280, 800);
    browser.press(Keys.END);
    assertEquals(
        browser.number("$('story').scrollHeight"),
        browser.number("$('story').scrollTop + $('story').clientHeight"),
        1);
    assertTrue(browser.number("$('story').scrollTop") > 0);
    browser.open(page, "#6", 1280, 800);
    browser.photograph("worm");
  }

  @Test
  void namesStayTextAndABadLevelSaysWhy() {
    browser.open(page, "#1", 1280, 800);
    assertEquals(NAME, browser.text("#name"));
    assertEquals(0, browser.number("document.images.length"));
    browser.open(page, "#2", 1280, 800);
    assertTrue(browser.text("#problem").contains("player"));
  }

  @Test
  void theLevelsOfAPageFromTheFirstReleaseStillPlay() throws IOException {
    Path old = folder.resolve("old.html");
    Files.write(old, Resources.toByteArray(Resources.getResource(getClass(), "page-0.1.0.html")));
    tug(
        "analyze",
        "levels/pull.tug",
        "--html",
        old,
        "--resume",
        Run.write(folder, "none.jsonl", ""));
    browser.open(old, "#1", 1280, 800);
    browser.press(Keys.ARROW_RIGHT);
    assertTrue(browser.text("#counter").startsWith("move 1 of"), browser.text("#level"));
  }

  @ParameterizedTest
  @CsvSource({"1280, 800", "390, 720"})
  void aBypassIsShownBesideTheIntendedRouteAndItsFixesOnTheBoard(int width, int height)
      throws IOException {
    browser.open(page, "#3", width, height);
    assertEquals("They part at the start.", browser.text("#parting"));
    Object twinAtStart = browser.value("$('twin').toDataURL()");
    browser.click("#twin-story button", "makes ROCK IS PUSH");
    assertTrue(browser.text("#twin-counter").startsWith("move 9 of 20"));
    assertNotEquals(twinAtStart, browser.value("$('twin').toDataURL()"));

    browser.click("#findings button", "Idea 1");
    assertEquals("Bypass, idea 1 · 12|start", browser.text("#reels [aria-pressed=true], #counter"));
    Object unedited = browser.value(PICTURE);
    browser.click("#findings button", "Fix 1");
    assertEquals("Fix 1", browser.text("#reels [aria-pressed=true]"));
    assertNotEquals(unedited, browser.value(PICTURE));
    assertInSight("#board");
    browser.photograph("fix-" + width);
  }

  private static void assertInSight(String query) {
    String box = "document.querySelector(\"" + query + "\").getBoundingClientRect()";
    assertEquals(
        true,
        browser.value(
            "(box => box.top >= -1 && box.bottom <= innerHeight + 1 && box.left >= 0 && box.left < innerWidth)("
                + box
                + ")"),
        query);
  }

  @Test
  void theKeyboardAloneWorksALevel() {
    browser.open(page, "#5", 390, 720);
    browser.tabTo("stage");
    for (int i = 0; i < 30; i++) {
      browser.press(Keys.ARROW_RIGHT);
    }
    assertTrue(browser.text("#cell").endsWith("empty"), browser.text("#cell"));
    assertTrue(browser.number("$('stage').scrollLeft") > 0);

    browser.open(page, "#3", 1280, 800);
    browser.click("#reels button", "Intended");
    browser.tabTo("map-window");
    browser.press(Keys.ARROW_RIGHT);
    assertEquals("start", browser.text("#counter"));
    browser.click("#reels button", "Bypass");
    browser.press(Keys.SPACE);
    assertEquals("Pause", browser.text("#play"));
  }

  @Test
  void theListKeepsItsOrderAndItsPlace() {
    browser.open(page, "", 390, 720);
    browser.click("th button", "Moves");
    assertInSight("#rows tr:first-child a");
    String second = browser.text("#rows tr:nth-child(2) a");
    browser.click("#rows tr:first-child a", "");
    browser.click("nav a", "Next");
    assertEquals(second, browser.text("#name"));
    browser.click("nav a", "All levels");
    assertEquals(second, browser.value("document.activeElement.textContent"));
  }

  @Test
  void aPageOfOneLevelShowsAFailedRoute() {
    Path single = folder.resolve("failed.html");
    tug("analyze", "levels/shortcut.tug", "--level", 2, "--intended", "U-L-U", "--html", single);
    browser.open(single, "", 1280, 800);
    assertEquals("ROUTE FAILS|", browser.text("#verdict, #pack"));
    browser.click("#reels button", "Intended");
    browser.press(Keys.END);
    assertEquals("Not won", browser.text("#outcome"));
  }

  @Test
  void aShortcutComesFirst() {
    Path single = folder.resolve("shortcut.html");
    String level =
        "BABA IS YOU . . . . . .\nFLAG IS WIN . . . . . .\nbaba . . . . . . . .\n. . . . . . . . .\nflag . . . . . . . .";
    tug(
        "analyze",
        Run.write(folder, "round.tug", level),
        "--intended",
        "R8-D2-L8",
        "--html",
        single,
        "--time",
        1);
    browser.open(single, "", 390, 720);
    assertEquals(
        "SHORTCUT|Shortcut, idea 1 · 2", browser.text("#verdict, #reels [aria-pressed=true]"));
    browser.press(Keys.END);
    assertEquals("Won", browser.text("#outcome"));
  }

  @Test
  void anUnsolvableLevelIsLostFromItsStartAndHasNoHeatMap() {
    Path single = folder.resolve("lost.html");
    tug("analyze", "levels", "--level", "Back room", "--html", single);
    browser.open(single, "", 1280, 800);
    assertEquals("Lost from the start", browser.text("#outcome"));
    assertFalse(browser.find("#heat").isEnabled());
  }
}
