package org.openhab.automation.trellis.engine.instance;

import java.util.Optional;
import java.util.function.Function;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.value.Value;

/** Words for the commonest conditions of atoms: "a value above 28 °C", "a change from ON to OFF". */
final class Requirement {
    private Requirement() {}

    /** Empty if the condition is not so simple. */
    static Optional<String> of(Expr when, Function<Value, String> shown) {
        if (when instanceof Expr.And and) {
            return change(and.left(), and.right(), shown).or(() -> change(and.right(), and.left(), shown));
        }
        return equalTo(when, Field.Kind.VALUE)
                .map(bound -> "the value " + shown.apply(bound))
                .or(() -> when instanceof Expr.Compare compare
                                && reads(compare.left(), Field.Kind.VALUE)
                                && compare.right() instanceof Expr.Constant bound
                        ? Optional.of(
                                "a value " + Clauses.words(compare.comparison()) + " " + shown.apply(bound.value()))
                        : Optional.empty());
    }

    private static Optional<String> change(Expr before, Expr after, Function<Value, String> shown) {
        Optional<String> start = reads(before, Field.Kind.CHANGED)
                ? Optional.of("a change")
                : equalTo(before, Field.Kind.PREVIOUS).map(old -> "a change from " + shown.apply(old));
        return start.flatMap(words -> equalTo(after, Field.Kind.VALUE).map(next -> words + " to " + shown.apply(next)));
    }

    /** The constant that a condition wants this attribute to equal. */
    private static Optional<Value> equalTo(Expr condition, Field.Kind attribute) {
        return condition instanceof Expr.Compare compare
                        && compare.comparison() == Comparison.EQUAL
                        && reads(compare.left(), attribute)
                        && compare.right() instanceof Expr.Constant bound
                ? Optional.of(bound.value())
                : Optional.empty();
    }

    private static boolean reads(Expr expr, Field.Kind attribute) {
        return expr instanceof Expr.Attribute read && read.field().kind() == attribute;
    }
}
