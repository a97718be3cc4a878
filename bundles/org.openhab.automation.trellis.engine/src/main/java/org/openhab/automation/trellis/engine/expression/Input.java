package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A leaf of an expression that reads how things stand now, where an attribute reads an instance. */
public sealed interface Input extends Expr {
    /** As an explanation names it. */
    String text();

    /** The name of the source, group, value or event that it reads. */
    default String subject() {
        return text();
    }

    /** The source or group whose readings it is made from; null if it reads something else. */
    default @Nullable String readings() {
        return null;
    }

    @Override
    default Value evaluate(Scope scope) {
        return scope.input(this);
    }

    @Override
    default boolean test(Scope scope) {
        return Values.truth(evaluate(scope)).equals(Value.TRUE);
    }

    /** The different inputs of some expressions, in the order written. */
    static List<Input> in(Stream<Expr> expressions) {
        return expressions
                .flatMap(Expr::parts)
                .filter(Input.class::isInstance)
                .map(Input.class::cast)
                .distinct()
                .toList();
    }

    /**
     * The current value of a source.
     *
     * @param orMember whether the name, if it is a group's, stands for its member in the group that is evaluated
     */
    record Item(String source, boolean orMember) implements Input {
        /** Before an actuator's name, this names the source that is ON while the actuator is in trouble. */
        public static final String TROUBLE = "trouble:";

        @Override
        public String readings() {
            return source;
        }

        @Override
        public String text() {
            return source;
        }
    }

    /** The result of a {@code <value>}. */
    record Named(String id) implements Input {
        @Override
        public String text() {
            return id;
        }
    }

    /** Whether a state is raised. */
    record Raised(String state) implements Input {
        @Override
        public String text() {
            return state;
        }
    }

    /** A state's present confidence. */
    record ChanceOf(String state) implements Input {
        @Override
        public String subject() {
            return state;
        }

        @Override
        public String text() {
            return "chance(" + state + ")";
        }
    }

    record Now() implements Input {
        @Override
        public String text() {
            return "the time";
        }
    }

    /** An aggregate of a range, or of a group's current values. */
    record Over(Aggregation aggregation, Series series) implements Input {
        @Override
        public String subject() {
            return series.name();
        }

        @Override
        public @Nullable String readings() {
            return series.of() == Series.Of.READINGS ? series.name() : null;
        }

        @Override
        public String text() {
            return aggregation.name().toLowerCase(Locale.ROOT) + "(" + series.text() + ")";
        }
    }
}
