package org.openhab.automation.trellis.engine.expression;

import java.util.List;
import org.openhab.automation.trellis.engine.expression.Type.Kind;
import org.openhab.automation.trellis.engine.value.Arithmetic;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Value.Missing;
import org.openhab.automation.trellis.engine.value.Value.Quantity;
import org.openhab.automation.trellis.engine.value.Value.Time;
import org.openhab.automation.trellis.engine.value.Value.TimeOfDay;

/**
 * The six comparisons. Numbers, times and times of day have an order; other values are only equal or not. Values of
 * different kinds, and quantities that do not convert, are unequal.
 */
public enum Comparison {
    EQUAL("=", false, true, false),
    NOT_EQUAL("!=", true, false, true),
    LESS("<", true, false, false),
    LESS_OR_EQUAL("<=", true, true, false),
    GREATER(">", false, false, true),
    GREATER_OR_EQUAL(">=", false, true, true);

    private final String sign;
    private final boolean ifLess;
    private final boolean ifEqual;
    private final boolean ifGreater;

    Comparison(String sign, boolean ifLess, boolean ifEqual, boolean ifGreater) {
        this.sign = sign;
        this.ifLess = ifLess;
        this.ifEqual = ifEqual;
        this.ifGreater = ifGreater;
    }

    public String sign() {
        return sign;
    }

    /** Converts units first. False if either side is missing. */
    public boolean test(Value left, Value right) {
        if (left instanceof Quantity a && right instanceof Quantity b) {
            return test(a.amount(), b.unit().convert(b.amount(), a.unit()));
        }
        return testOthers(left, right);
    }

    /** As {@link #test(Value, Value)}, but missing where a side is missing or the two cannot be compared in this way. */
    Value decide(Value left, Value right) {
        boolean known;
        if (left instanceof Quantity a && right instanceof Quantity b) {
            known = a.unit() == b.unit() || a.unit().convertsTo(b.unit());
        } else if (ifLess == ifGreater) {
            known = !(left instanceof Missing || right instanceof Missing);
        } else {
            known = (left instanceof Time && right instanceof Time)
                    || (left instanceof TimeOfDay && right instanceof TimeOfDay);
        }
        if (!known) {
            return Value.MISSING;
        }
        return test(left, right) ? Value.TRUE : Value.FALSE;
    }

    /** Compares two amounts of one unit. Those that {@linkplain Arithmetic#same differ by rounding} are equal. */
    public boolean test(double left, double right) {
        if (Arithmetic.same(left, right)) {
            return ifEqual;
        }
        return left < right ? ifLess : left > right ? ifGreater : this == NOT_EQUAL;
    }

    /** Checks that values of these types can be compared in this way. */
    public Typing check(Type left, Type right) {
        List<Type> sides = List.of(left, right);
        for (int i = 0; i < sides.size(); i++) {
            Kind kind = sides.get(i).kind();
            if (kind == Kind.AREA) {
                return new Typing.Complaint(
                        i, "areas are compared with a relation, such as equal(a, b), or by size(a)");
            } else if (ifLess != ifGreater && !kind.mayBeOrdered()) {
                return new Typing.Complaint(
                        i, "'" + sign + "' has " + kind.noun() + " where a number or a time is needed");
            }
        }
        if (comparable(left, right) || comparable(right, left)) {
            return new Typing.Fits(Type.TRUTH);
        }
        String hint =
                between(left, right, Kind.TIME, Kind.TIME_OF_DAY) || between(right, left, Kind.TIME, Kind.TIME_OF_DAY)
                        ? "; use timeofday(t)"
                        : "";
        return new Typing.Complaint(
                Typing.Complaint.WHOLE, left.describe() + " cannot be compared with " + right.describe() + hint);
    }

    private static boolean comparable(Type a, Type b) {
        return (a.mayBe(b.kind()) && a.mayConvertTo(b))
                || between(a, b, Kind.SOURCES, Kind.TEXT)
                || between(a, b, Kind.TRUTH, Kind.TEXT)
                || between(a, b, Kind.SPAN, Kind.TIME);
    }

    private static boolean between(Type a, Type b, Kind first, Kind second) {
        return a.kind() == first && b.kind() == second;
    }

    private boolean testOthers(Value left, Value right) {
        if (left instanceof Missing || right instanceof Missing) {
            return false;
        } else if (left instanceof Time a && right instanceof Time b) {
            return holdsFor(Long.compare(a.millis(), b.millis()));
        } else if (left instanceof TimeOfDay a && right instanceof TimeOfDay b) {
            return holdsFor(Integer.compare(a.millis(), b.millis()));
        }
        return ifLess == ifGreater && Equality.holds(left, right) == ifEqual;
    }

    private boolean holdsFor(int order) {
        return order < 0 ? ifLess : order > 0 ? ifGreater : ifEqual;
    }
}
