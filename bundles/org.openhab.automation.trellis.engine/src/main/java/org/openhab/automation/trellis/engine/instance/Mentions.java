package org.openhab.automation.trellis.engine.instance;

import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;

/** Which members an expression speaks of, one bit each. */
public final class Mentions {
    private Mentions() {}

    public static int of(Expr expr) {
        return expr.parts().mapToInt(Mentions::own).reduce(0, (a, b) -> a | b);
    }

    /** Those whose position or area it reads. */
    public static int placed(Expr expr) {
        return expr.parts()
                .filter(part -> part instanceof Expr.Attribute attribute && spatial(attribute.field()))
                .mapToInt(Mentions::own)
                .reduce(0, (a, b) -> a | b);
    }

    public static boolean spatial(Field field) {
        return switch (field.kind()) {
            case POSITION, X, Y, Z, AREA, RADIUS -> true;
            default -> false;
        };
    }

    /** Whether an aggregate can be kept up to date from its member's instances, one at a time. */
    public static boolean selfContained(Expr.Aggregate aggregate) {
        return of(aggregate) == 1 << aggregate.member()
                && aggregate.each().parts().noneMatch(Mentions::needsMoreThanOneInstance);
    }

    private static boolean needsMoreThanOneInstance(Expr part) {
        return part instanceof Expr.Aggregate
                || part instanceof Expr.Each
                || part instanceof Expr.Holds
                || part instanceof Input
                || part instanceof Expr.Confidence
                || (part instanceof Expr.Attribute attribute
                        && (attribute.previous() || attribute.member() == Scope.SELF));
    }

    private static int own(Expr part) {
        if (part instanceof Expr.Attribute attribute) {
            return attribute.member() == Scope.SELF ? 0 : 1 << attribute.member();
        }
        if (part instanceof Expr.Aggregate aggregate) {
            return 1 << aggregate.member();
        }
        if (part instanceof Expr.Each each) {
            return 1 << each.member();
        }
        return part instanceof Expr.Occurred occurred
                ? occurred.members().stream().mapToInt(member -> 1 << member).reduce(0, (a, b) -> a | b)
                : 0;
    }
}
