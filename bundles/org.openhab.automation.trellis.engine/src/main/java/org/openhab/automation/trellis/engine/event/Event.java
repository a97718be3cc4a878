package org.openhab.automation.trellis.engine.event;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A detected complex event. Attributes, areas and explanations are computed when first read, from the instances that
 * were in the window at detection. The event keeps those alive, so a long history should hold copies of what it shows.
 */
public interface Event {
    /** The id of its {@code <ce>}. */
    String id();

    /** The time of detection. */
    long time();

    /** Exact to 1e-9, or a proven lower bound if there is an {@link #upper}. */
    double confidence();

    OptionalDouble upper();

    /** Whether the confidence was computed numerically, and is within 0.01 of the model's instead of exact. */
    default boolean numerical() {
        return false;
    }

    /** The number of matches, for a pattern whose matches can be counted. */
    OptionalLong matches();

    Optional<Phase> phase();

    /** The values of its group attributes; empty if the rule has none. */
    List<String> group();

    Span span();

    Optional<Position> position();

    /** Empty if none of its members has an area. */
    Area area();

    /** Sorted and distinct. */
    List<String> sources();

    /** Its group attributes and those that the rule sets, with {@code value} if it has one. None is missing. */
    Map<String, Value> attributes();

    /** Any attribute, built-in ones too. */
    Value attribute(Field field);

    /** Evaluates an expression in which {@link Scope#SELF} is this event. */
    Value evaluate(Expr expr);

    /** Explains with an epsilon of 0.1, or the rule's own, and the five most influential variables. */
    Explanation explain();

    Explanation explain(double epsilon, int top);

    /** One page of a pattern's matches; an event of another kind has one match, its members. */
    List<Match> listMatches(long offset, int limit);

    /** Whether it was raised or cleared, for a state's event. */
    enum Phase {
        RAISED,
        CLEARED
    }

    /** One way in which a pattern matched: the instances by step or member name. */
    record Match(Map<String, List<Explanation.Evidence>> steps) {}
}
