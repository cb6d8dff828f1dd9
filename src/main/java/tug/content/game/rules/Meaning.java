package tug.content.game.rules;

import java.util.List;

/** A subject that a noun stands for, with the further conditions and vetoes that it is under. */
record Meaning(int subject, List<Rule> memberships, List<Rule> exclusions) {
  Meaning(int subject) {
    this(subject, List.of(), List.of());
  }
}
