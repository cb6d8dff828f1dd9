package tug.engine;

/**
 * Something that a turn did to an object.
 *
 * @param verb what the turn does to it, with {@code %s} for its name, such as {@code blows up %s}
 * @param name the object's, which is then gone
 */
public record Incident(String verb, String name) {}
