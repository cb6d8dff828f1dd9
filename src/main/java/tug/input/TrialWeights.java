package tug.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tug.format.json.StrictJson;
import tug.format.route.RouteFile;
import tug.format.text.UserText;
import tug.heuristic.model.Weights;
import tug.level.LevelException;
import tug.puzzle.Puzzle;
import tug.puzzle.Reweighted;

/** A user's file of weights, which names some of a rule set's and gives them other numbers. */
public final class TrialWeights {
  /** Far above any that is of use, and low enough for scores to stay within their ranges. */
  private static final int LARGEST = 100;

  private final String file;
  private final JsonObject values;

  /** For each rule set's own weights, those with these laid over them. */
  private final Map<Weights, Weights> overlays = new ConcurrentHashMap<>();

  private TrialWeights(String file, JsonObject values) {
    this.file = file;
    this.values = values;
  }

  /**
   * Reads a file.
   *
   * @throws LevelException if it is not a JSON object
   */
  public static TrialWeights read(String pathAsGiven) {
    String file = UserText.printable(pathAsGiven);
    String text = RouteFile.read(pathAsGiven, UTF_8);
    try {
      if (StrictJson.parse(text) instanceof JsonObject values) {
        return new TrialWeights(file, values);
      }
    } catch (LevelException e) {
      throw new LevelException(file + ": " + e.getMessage(), e);
    }
    throw new LevelException(file + ": the weights must be a JSON object");
  }

  /**
   * The same puzzle, with these weights in place of its own.
   *
   * @throws LevelException if its rule set lacks one of them
   */
  public Puzzle applyTo(Puzzle puzzle) {
    return new Reweighted(puzzle, overlays.computeIfAbsent(puzzle.weights(), this::layOver));
  }

  private Weights layOver(Weights own) {
    check("", values, StrictJson.parse(own.toJson()));
    return own.overlaidWith(Weights.parse(values.toString()));
  }

  private void check(String name, JsonElement given, @Nullable JsonElement own) {
    if (own == null) {
      throw fault(name, "is no weight of this rule set");
    } else if (own instanceof JsonObject section) {
      if (!(given instanceof JsonObject others)) {
        throw fault(name, "must be an object");
      }
      others
          .asMap()
          .forEach(
              (key, value) ->
                  check(name.isEmpty() ? key : name + "/" + key, value, section.get(key)));
    } else if (own instanceof JsonArray list) {
      if (!(given instanceof JsonArray others) || others.size() != list.size()) {
        throw fault(name, "must be a list of " + list.size());
      }
      for (int i = 0; i < list.size(); i++) {
        check(name + "/" + (i + 1), others.get(i), list.get(i));
      }
    } else if (!own.getAsJsonPrimitive().isNumber()) {
      if (!own.equals(given)) {
        throw fault(name, "must stay " + own);
      }
    } else if (!(given instanceof JsonPrimitive number
        && number.isNumber()
        && Math.abs(number.getAsDouble()) <= LARGEST)) {
      throw fault(name, "must be a number from -" + LARGEST + " to " + LARGEST);
    }
  }

  private LevelException fault(String name, String cause) {
    return new LevelException(file + ": " + UserText.quote(name) + " " + cause);
  }

  /** Their JSON, on one line. */
  @Override
  public String toString() {
    return values.toString();
  }
}
