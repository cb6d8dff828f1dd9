package tug.heuristic.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CaseFormat;
import com.google.common.io.Resources;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.doubles.DoubleIterator;
import it.unimi.dsi.fastutil.doubles.DoubleIterators;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Numbers by name, from a JSON file beside the rule set that they were fitted for. Immutable. */
public final class Weights {
  private static final ClassValue<Weights> READ =
      new ClassValue<>() {
        @Override
        protected Weights computeValue(Class<?> owner) {
          try {
            Weights own =
                parse(Resources.toString(Resources.getResource(owner, "weights.json"), UTF_8));
            return owner == Weights.class ? own : DEFAULT.overlaidWith(own);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        }
      };

  /** Those of a rule set that has none of its own. */
  public static final Weights DEFAULT = READ.get(Weights.class);

  private final JsonObject values;

  private Weights(JsonObject values) {
    this.values = values;
  }

  /** The defaults, overlaid with the {@code weights.json} of a class's package. */
  public static Weights beside(Class<?> owner) {
    return READ.get(owner);
  }

  /** The name that a constant has in a file of weights. */
  public static String nameOf(Enum<?> constant) {
    return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, constant.name());
  }

  /** These, but for all that the others name. Lists are matched item by item. */
  public Weights overlaidWith(Weights others) {
    return new Weights(overlay(values, others.values).getAsJsonObject());
  }

  private static JsonElement overlay(@Nullable JsonElement under, JsonElement over) {
    if (under instanceof JsonObject section && over instanceof JsonObject others) {
      JsonObject merged = section.deepCopy();
      others.asMap().forEach((name, value) -> merged.add(name, overlay(section.get(name), value)));
      return merged;
    }
    if (under instanceof JsonArray list && over instanceof JsonArray others) {
      JsonArray merged = new JsonArray();
      for (int i = 0; i < others.size(); i++) {
        merged.add(overlay(i < list.size() ? list.get(i) : null, others.get(i)));
      }
      return merged;
    }
    return over;
  }

  /** By their ordinals. */
  public float[] reals(String prefix, Enum<?>[] constants) {
    float[] reals = new float[constants.length];
    for (Enum<?> constant : constants) {
      reals[constant.ordinal()] = (float) real(prefix + nameOf(constant));
    }
    return reals;
  }

  public double real(String name) {
    return named(name).getAsDouble();
  }

  /** The nearest whole number that is not below 0. */
  public int whole(String name) {
    return (int) Math.max(0, Math.round(real(name)));
  }

  public String choice(String name) {
    return named(name).getAsString();
  }

  /** In the order of the file. */
  public List<String> names() {
    return List.copyOf(values.keySet());
  }

  /** For features that need not all be listed. */
  public float realOrZero(String name) {
    return values.has(name) ? values.get(name).getAsFloat() : 0;
  }

  /** All the numbers in a section, however deep, in the order of the file. */
  public double[] numbersIn(String section) {
    DoubleArrayList numbers = new DoubleArrayList();
    mapNumbers(
        named(section),
        number -> {
          numbers.add(number);
          return number;
        });
    return numbers.toDoubleArray();
  }

  /** The same but for the numbers of a section, which come as {@link #numbersIn} gives them. */
  public Weights withNumbersIn(String section, double[] numbers) {
    JsonObject changed = new JsonObject();
    values.asMap().forEach(changed::add);
    DoubleIterator next = DoubleIterators.wrap(numbers);
    changed.add(
        section, mapNumbers(named(section), old -> Math.round(next.nextDouble() * 100) / 100.0));
    return new Weights(changed);
  }

  private static JsonElement mapNumbers(JsonElement element, DoubleUnaryOperator change) {
    if (element instanceof JsonObject object) {
      JsonObject copy = new JsonObject();
      object.asMap().forEach((name, value) -> copy.add(name, mapNumbers(value, change)));
      return copy;
    }
    if (element instanceof JsonArray array) {
      JsonArray copy = new JsonArray();
      array.forEach(value -> copy.add(mapNumbers(value, change)));
      return copy;
    }
    return element.getAsJsonPrimitive().isNumber()
        ? new JsonPrimitive(change.applyAsDouble(element.getAsDouble()))
        : element;
  }

  public String toJson() {
    return new GsonBuilder().setPrettyPrinting().create().toJson(values);
  }

  /** From the text of such a file. */
  public static Weights parse(String json) {
    return new Weights(JsonParser.parseString(json).getAsJsonObject());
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
