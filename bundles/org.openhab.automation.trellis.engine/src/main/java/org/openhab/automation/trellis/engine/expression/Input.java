package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.value.Value;

/** A leaf of an expression that reads how things stand now, where an attribute reads an instance. */
public sealed interface Input extends Expr {
    /** As an explanation names it. */
    String text();

    @Override
    default Value evaluate(Scope scope) {
        return scope.input(this);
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
        public String text() {
            return aggregation.name().toLowerCase(Locale.ROOT) + "(" + series.text() + ")";
        }
    }
}
