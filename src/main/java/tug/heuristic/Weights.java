package tug.heuristic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Numbers by name, from a JSON file beside the rule set that they were fitted for. Immutable. */
public final class Weights {
  private static final ClassValue<Weights> READ =
      new ClassValue<>() {
        @Override
        protected Weights computeValue(Class<?> owner) {
          try {
            String json = Resources.toString(Resources.getResource(owner, "weights.json"), UTF_8);
            return new Weights(JsonParser.parseString(json).getAsJsonObject());
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  private final JsonObject values;

  private Weights(JsonObject values) {
    this.values = values;
  }

  /** Those in the {@code weights.json} of a class's package. */
  public static Weights beside(Class<?> owner) {
    return READ.get(owner);
  }

  public double real(String name) {
    return named(name).getAsDouble();
  }

  public int whole(String name) {
    return named(name).getAsBigDecimal().intValueExact();
  }

  public String choice(String name) {
    return named(name).getAsString();
  }

  public Weights section(String name) {
    return new Weights(named(name).getAsJsonObject());
  }

  public List<Weights> sections(String name) {
    List<Weights> sections = new ArrayList<>();
    for (JsonElement section : named(name).getAsJsonArray()) {
      sections.add(new Weights(section.getAsJsonObject()));
    }
    return sections;
  }

  private JsonElement named(String name) {
    return requireNonNull(values.get(name), () -> "there is no weight named " + name);
  }
}
