package tug.report.analysis;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import org.apache.commons.io.FilenameUtils;
import tug.analysis.Analysis;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.format.text.UserText;
import tug.level.Entry;
import tug.report.Words;
import tug.search.Verdict;

/** A pack as a row for each level, and its totals. Rows come one by one, so widths are fixed. */
public final class PackTable {

  /**
   * What the table says of one level.
   *
   * @param verdict solved, open, unsolvable or refused
   * @param intended whether the intended route wins, or empty if there is none
   */
  public record PackRow(
      Standing standing, Standing verdict, String intended, String best, String gist) {
    public static PackRow of(BriefReport brief) {
      Analysis analysis = brief.report().analysis();
      Idea meant = analysis.intended();
      Hunt hunt = analysis.hunt();
      boolean fails = analysis.intendedFailure() != null;
      String unwon = fails ? "fails" : hunt == null ? "" : "needs";
      List<Idea> ideas = analysis.ideas();
      Standing unsolved =
          analysis.verdict() instanceof Verdict.Unsolvable ? Standing.UNSOLVABLE : Standing.OPEN;
      int others = (hunt == null ? ideas : hunt.cheese()).size() - 1;
      return new PackRow(
          brief.standing(),
          ideas.isEmpty() ? unsolved : Standing.SOLVED,
          meant == null ? unwon : fails ? "adapted" : "wins, " + meant.length(),
          ideas.isEmpty() ? "" : Integer.toString(ideas.get(0).length()),
          brief.gist() + (others > 0 ? " (" + Words.count(others, "other way") + ")" : ""));
    }

    private Optional<Standing> ofIntendedRoute() {
      return intended.isEmpty()
          ? Optional.empty()
          : Optional.of(standing == Standing.UNSOLVABLE ? Standing.ROUTE_FAILS : standing);
    }

    /** For a level that has no analysis. */
    public static PackRow bare(Standing standing, String cause) {
      return new PackRow(standing, standing, "", "", cause);
    }
  }

  private final Multiset<Standing> verdicts = EnumMultiset.create(Standing.class);
  private final Multiset<Standing> ofIntended = EnumMultiset.create(Standing.class);

  /** Counts a row and gives its line, the first time below the headings. */
  public String add(Entry entry, PackRow row) {
    String headings =
        verdicts.isEmpty() ? line("level", "answer", "intended", "best", "in words") : "";
    verdicts.add(row.verdict);
    row.ofIntendedRoute().ifPresent(ofIntended::add);
    String intended = row.intended.isEmpty() ? "-" : row.intended;
    return headings
        + line(title(entry) + Words.goalOf(entry), row.standing.word, intended, row.best, row.gist);
  }

  /** Takes a row out of the totals, as its level has been done again. */
  public void withdraw(PackRow row) {
    verdicts.remove(row.verdict);
    row.ofIntendedRoute().ifPresent(ofIntended::remove);
  }

  public String totals() {
    StringJoiner levels = new StringJoiner(", ", Words.count(verdicts.size(), "level") + ": ", "");
    levels.add(verdicts.count(Standing.SOLVED) + " solved");
    levels.add(verdicts.count(Standing.OPEN) + " open");
    if (verdicts.contains(Standing.UNSOLVABLE)) {
      levels.add(verdicts.count(Standing.UNSOLVABLE) + " unsolvable");
    }
    levels.add(verdicts.count(Standing.REFUSED) + " refused");
    levels.add(ofIntended.count(Standing.BYPASSED) + " bypassed");
    if (ofIntended.isEmpty()) {
      return levels
          + ".\nNo level has an intended route to bypass. `tug record FOLDER` lets you play them in.\n";
    }
    StringJoiner routes =
        new StringJoiner(", ", Words.count(ofIntended.size(), "intended route") + ": ", ".");
    for (Standing standing : ofIntended.elementSet()) {
      routes.add(ofIntended.count(standing) + " " + standing.word.toLowerCase(Locale.ROOT));
    }
    int untested = verdicts.size() - verdicts.count(Standing.REFUSED) - ofIntended.size();
    String rest =
        untested == 0 ? "" : " " + Words.count(untested, "level") + " with none to bypass.";
    String advice =
        ofIntended.contains(Standing.BYPASSED)
            ? "`tug fix FILE --level NAME` looks for edits that stop a level's cheese.\n"
            : "";
    return levels + ".\n" + routes + rest + "\n" + advice;
  }

  /** What {@code --level} takes to choose it. */
  private static String title(Entry entry) {
    String name = entry.level() == null ? "" : entry.levelOrThrow().name();
    String file = FilenameUtils.getName(entry.file());
    return name.isEmpty() ? file + " #" + entry.position() : name;
  }

  private static String line(
      String level, String answer, String intended, String best, String words) {
    String line =
        String.format(
            Locale.ROOT, "%-24s %-11s %-9s %4s  %s", level, answer, intended, best, words);
    return UserText.printable(line).stripTrailing() + "\n";
  }
}
