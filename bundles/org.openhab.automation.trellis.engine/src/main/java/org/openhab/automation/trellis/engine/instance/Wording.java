package org.openhab.automation.trellis.engine.instance;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Numbers, instances and failed conditions in a grower's words. */
public final class Wording {
    private Wording() {}

    /** Four significant digits, and never "1" for what is short of certain. */
    public static String probability(double probability) {
        BigDecimal rounded = BigDecimal.valueOf(probability).round(new MathContext(4));
        boolean overstated = rounded.compareTo(BigDecimal.ONE) == 0 && !Bounds.reaches(probability, 1);
        return overstated ? "over 0.9999" : rounded.stripTrailingZeros().toPlainString();
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String duration(long millis) {
        long seconds = (millis + 999) / 1000;
        if (seconds < 120) {
            return count(seconds, "second");
        }
        return seconds < 7200
                ? count(Math.round(seconds / 60.0), "minute")
                : count(Math.round(seconds / 3600.0), "hour");
    }

    /** "Temp 33 °C at 12:01:10". */
    public static String reading(Instance instance, Surroundings surroundings, long now) {
        Explanation.Evidence evidence = instance.evidence();
        return (evidence.source() + " " + evidence.value() + " at " + surroundings.local(instance.time(), now))
                .replace("  ", " ")
                .strip();
    }

    /** Says that a condition is false, and what the attributes and aggregates in it are. */
    public static String failure(Condition condition, MemberScope scope) {
        Set<String> values = new LinkedHashSet<>();
        collect(condition.expr(), scope, values);
        return sentence(condition, "false", values);
    }

    /** Says what a formula has come to, such as "true", and what the sources, values and ranges in it are. */
    public static String outcome(Condition formula, String result, Occasion occasion) {
        List<String> values = Input.in(Stream.of(formula.expr())).stream()
                .map(input -> standing(input, occasion))
                .toList();
        return sentence(formula, result, values);
    }

    private static String sentence(Condition condition, String result, Collection<String> values) {
        return "\"" + condition.text() + "\" is " + result
                + (values.isEmpty() ? "." : ": " + String.join(", ", values) + ".");
    }

    private static String standing(Input input, Occasion occasion) {
        Value value = occasion.input(input);
        return value instanceof Value.Time time
                ? input.text() + " is " + occasion.definition().surroundings().local(time.millis(), occasion.time())
                : standing(input.text(), value);
    }

    private static String standing(String name, Value value) {
        String shown = value instanceof Value.Missing ? "missing" : Values.display(value);
        return name + " is " + (shown.length() > 80 ? shown.substring(0, 79) + "…" : shown);
    }

    private static void collect(Expr expr, MemberScope scope, Set<String> values) {
        String name = name(expr, scope.occasion.definition().memberNames());
        if (expr instanceof Input input) {
            values.add(standing(input, scope.occasion));
        } else if (name == null) {
            expr.operands().forEach(operand -> collect(operand, scope, values));
        } else {
            values.add(standing(name, expr.evaluate(scope)));
        }
    }

    private static @Nullable String name(Expr expr, List<String> members) {
        if (expr instanceof Expr.Attribute attribute) {
            String owner = attribute.member() == Scope.SELF ? "" : members.get(attribute.member()) + ".";
            return (attribute.previous() ? "the previous " : "")
                    + owner
                    + attribute.field().name();
        }
        if (expr instanceof Expr.Aggregate aggregate) {
            boolean whole = aggregate.aggregation() == Aggregation.COUNT;
            String inner = whole ? null : name(aggregate.each(), members);
            return aggregate.aggregation().name().toLowerCase(Locale.ROOT) + "("
                    + (inner != null ? inner : members.get(aggregate.member())) + ")";
        }
        if (expr instanceof Expr.Holds holds) {
            return "holds(" + holds.state() + ")";
        }
        return expr instanceof Expr.Confidence ? "CONF(*)" : null;
    }
}
