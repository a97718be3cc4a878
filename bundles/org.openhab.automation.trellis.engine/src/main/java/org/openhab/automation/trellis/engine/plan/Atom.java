package org.openhab.automation.trellis.engine.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;

/**
 * Turns readings into instances. A state's {@code !Humid} is an atom of that id with the opposite condition.
 *
 * @param items its {@code <src>} sources
 * @param groups its {@code <group>} sources
 * @param events its {@code <evn>} sources
 * @param attributes its own; one declared without {@code expr} is an {@link Expr.Attribute} of its own name, which
 *     gives the reading's field of that name or else its value
 * @param fingerprint equal in two plans, of any release, exactly when the definition is unchanged
 */
public record Atom(
        String id,
        List<String> items,
        List<String> groups,
        List<EventType> events,
        Cause cause,
        List<Assignment> attributes,
        String fingerprint) {

    /** What makes an instance. */
    public sealed interface Cause {}

    /**
     * Each reading that passes the condition; without one, each reading.
     *
     * @param chance if given, a reading passes when its true value has at least this chance of meeting the condition
     */
    public record When(
            @Nullable Condition condition, @Nullable Double chance) implements Cause {
        public When(@Nullable Condition condition) {
            this(condition, null);
        }
    }

    public record Silent(long duration) implements Cause {}

    public record Every(long period) implements Cause {}

    /** Its condition and attributes. */
    public Stream<Expr> expressions() {
        Stream<Condition> when = cause instanceof When test ? Stream.ofNullable(test.condition()) : Stream.empty();
        return Stream.concat(when.map(Condition::expr), attributes.stream().map(Assignment::expr));
    }
}
