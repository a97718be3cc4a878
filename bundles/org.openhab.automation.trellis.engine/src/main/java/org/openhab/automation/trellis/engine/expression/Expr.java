package org.openhab.automation.trellis.engine.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** A checked expression. Equal expressions mean the same; constant parts have been folded. */
public sealed interface Expr
        permits Expr.Logical,
                Expr.Constant,
                Expr.Attribute,
                Expr.Call,
                Expr.Each,
                Expr.Aggregate,
                Expr.ZoneArea,
                Expr.Confidence,
                Input {
    Value evaluate(Scope scope);

    default boolean test(Scope scope) {
        return evaluate(scope) instanceof Value.Truth truth && truth.holds();
    }

    default List<Expr> operands() {
        return List.of();
    }

    /** This expression and all those inside it. */
    default Stream<Expr> parts() {
        return Stream.concat(Stream.of(this), operands().stream().flatMap(Expr::parts));
    }

    /** An expression that is true or false. */
    sealed interface Logical extends Expr {
        @Override
        default Value evaluate(Scope scope) {
            return test(scope) ? Value.TRUE : Value.FALSE;
        }
    }

    record Constant(Value value) implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            return value;
        }
    }

    /**
     * {@code a.value}, {@code a[i].value} or, with {@code previous}, {@code a[i-1].value}. Outside an aggregate, a
     * Kleene step means each of its instances in WHERE and all of them as one elsewhere, as a cumulative member does.
     */
    record Attribute(int member, boolean previous, Field field) implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            return scope.attribute(member, previous, field);
        }
    }

    record Compare(Comparison comparison, Expr left, Expr right) implements Logical {
        @Override
        public Value evaluate(Scope scope) {
            return scope.threeValued()
                    ? comparison.decide(left.evaluate(scope), right.evaluate(scope))
                    : Logical.super.evaluate(scope);
        }

        @Override
        public boolean test(Scope scope) {
            return comparison.test(left.evaluate(scope), right.evaluate(scope));
        }

        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }
    }

    record And(Expr left, Expr right) implements Logical {
        @Override
        public Value evaluate(Scope scope) {
            return scope.threeValued() ? Kleene.join(Value.FALSE, left, right, scope) : Logical.super.evaluate(scope);
        }

        @Override
        public boolean test(Scope scope) {
            return left.test(scope) && right.test(scope);
        }

        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }
    }

    record Or(Expr left, Expr right) implements Logical {
        @Override
        public Value evaluate(Scope scope) {
            return scope.threeValued() ? Kleene.join(Value.TRUE, left, right, scope) : Logical.super.evaluate(scope);
        }

        @Override
        public boolean test(Scope scope) {
            return left.test(scope) || right.test(scope);
        }

        @Override
        public List<Expr> operands() {
            return List.of(left, right);
        }
    }

    record Not(Expr operand) implements Logical {
        @Override
        public Value evaluate(Scope scope) {
            return scope.threeValued() ? Kleene.not(operand.evaluate(scope)) : Logical.super.evaluate(scope);
        }

        @Override
        public boolean test(Scope scope) {
            return !operand.test(scope);
        }

        @Override
        public List<Expr> operands() {
            return List.of(operand);
        }
    }

    /** Arithmetic, a relation, a coupling or a function. */
    record Call(Operator operator, List<Expr> operands) implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            List<Value> values = new ArrayList<>(operands.size());
            for (Expr operand : operands) {
                if (operand instanceof Each spread) {
                    values.addAll(scope.each(spread.member(), spread.each()));
                } else {
                    values.add(operand.evaluate(scope));
                }
            }
            boolean unknown = scope.threeValued() && !operator.takesMissing() && values.contains(Value.MISSING);
            return unknown ? Value.MISSING : operator.apply(values, scope.context());
        }
    }

    /** Gives a coupling one operand for each instance of a member, as in {@code circle(Dry.p)}. Only in a call. */
    record Each(int member, Expr each) implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            return Value.MISSING;
        }

        @Override
        public List<Expr> operands() {
            return List.of(each);
        }
    }

    /** An aggregate of {@code each}, in which the member means one of its instances. */
    record Aggregate(Aggregation aggregation, int member, Expr each) implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            return scope.aggregate(this);
        }

        @Override
        public List<Expr> operands() {
            return List.of(each);
        }
    }

    /** Mentions members and tests nothing else. */
    record Occurred(List<Integer> members) implements Logical {
        @Override
        public boolean test(Scope scope) {
            return true;
        }
    }

    record Holds(String state) implements Logical {
        @Override
        public boolean test(Scope scope) {
            return scope.holds(state);
        }
    }

    record ZoneArea(Expr name) implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            return name.evaluate(scope) instanceof Value.Text text ? scope.zone(text.text()) : Value.MISSING;
        }

        @Override
        public List<Expr> operands() {
            return List.of(name);
        }
    }

    /** {@code CONF(*)}. */
    record Confidence() implements Expr {
        @Override
        public Value evaluate(Scope scope) {
            return new Value.Quantity(scope.confidence(), Unit.NONE);
        }
    }
}
