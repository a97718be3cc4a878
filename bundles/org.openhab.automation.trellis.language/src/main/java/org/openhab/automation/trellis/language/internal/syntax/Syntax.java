package org.openhab.automation.trellis.language.internal.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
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

    /**
     * A name with a range or a group's brackets, such as {@code Rain[24 hours]}.
     *
     * @param item whether the name is written {@code item("…")}
     * @param brackets with what they hold
     */
    record Range(Fragment place, Fragment name, boolean item, Fragment brackets) implements Syntax {
        private static final Pattern SINCE = Pattern.compile("(?is)^since\\s+(.*)");

        /** The range that this is, taking {@code Probes[]} for one. */
        public static Optional<Range> of(Syntax syntax) {
            if (syntax instanceof Name name && name.index() == Index.ALL) {
                Fragment whole = name.place();
                return Optional.of(new Range(
                        whole,
                        whole.part(0, name.name().length()),
                        false,
                        whole.part(name.name().length(), whole.text().length()).strip()));
            }
            return syntax instanceof Range range ? Optional.of(range) : Optional.empty();
        }

        public Fragment window() {
            return brackets.part(1, brackets.text().length() - 1).strip();
        }

        /** What follows "since", if the window starts with that. */
        public Optional<Fragment> since() {
            return window().find(SINCE).stream().findFirst();
        }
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
        /** Its only operand, if that is a name: bare, or else in quotes, which are left out. */
        public Optional<Fragment> onlyName() {
            Syntax only = operands.size() == 1 ? operands.get(0) : this;
            if (only instanceof Literal literal
                    && literal.value() instanceof Value.Text text
                    && !text.text().isBlank()) {
                return Optional.of(only.place().part(1, 1 + text.text().length()));
            }
            return only instanceof Name name && name.index() == Index.NONE
                    ? Optional.of(only.place())
                    : Optional.empty();
        }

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
