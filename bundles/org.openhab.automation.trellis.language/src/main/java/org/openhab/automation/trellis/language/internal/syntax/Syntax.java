package org.openhab.automation.trellis.language.internal.syntax;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;

/** An expression as written. */
public sealed interface Syntax {
    Fragment place();

    default List<Syntax> operands() {
        return List.of();
    }

    /** This expression and all those inside it. */
    default Stream<Syntax> parts() {
        return Stream.concat(Stream.of(this), operands().stream().flatMap(Syntax::parts));
    }

    record Literal(Fragment place, Value value) implements Syntax {}

    /** A name, perhaps of a Kleene step with its index. */
    record Name(Fragment place, String name, Index index) implements Syntax {}

    enum Index {
        NONE,
        /** {@code a[]} */
        ALL,
        /** {@code a[i]} */
        CURRENT,
        /** {@code a[i-1]} */
        PREVIOUS
    }

    /** CEPL's {@code ${v1}}. */
    record Variable(Fragment place, String id) implements Syntax {}

    /** The {@code *} of {@code CONF(*)}. */
    record Star(Fragment place) implements Syntax {}

    /** {@code target.attribute} */
    record Access(Fragment place, Syntax target, Fragment attribute) implements Syntax {
        @Override
        public List<Syntax> operands() {
            return List.of(target);
        }
    }

    record Call(Fragment place, Fragment function, List<Syntax> operands) implements Syntax {
        /** The function's name in lower case and without underscores. */
        public String key() {
            return function.text().replace("_", "").toLowerCase(Locale.ROOT);
        }
    }

    /** Operands between signs of one precedence, such as {@code a + b - c}, to be worked out from the left. */
    record Chain(Fragment place, Syntax first, List<Link> links) implements Syntax {
        /** @param soFar the chain up to and including this operand */
        public record Link(String sign, Syntax operand, Fragment soFar) {}

        @Override
        public List<Syntax> operands() {
            return Stream.concat(Stream.of(first), links.stream().map(Link::operand))
                    .toList();
        }
    }

    /** A power, {@code has}, a minus before one operand, or one link of a chain. */
    record Operation(Fragment place, String sign, List<Syntax> operands) implements Syntax {}

    record Compare(Fragment place, Comparison comparison, Syntax left, Syntax right) implements Syntax {
        @Override
        public List<Syntax> operands() {
            return List.of(left, right);
        }
    }

    record Logic(Fragment place, Connective connective, List<Syntax> operands) implements Syntax {}

    enum Connective {
        AND,
        OR,
        NOT
    }

    /** Parts between semicolons: a position or polygon in round brackets, a span or circle in square ones. */
    record Tuple(Fragment place, boolean square, List<Syntax> operands) implements Syntax {}
}
