package org.openhab.automation.trellis.engine.operator;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.engine.expression.Operator;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Typing;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * An operator with its signature: one row of the table in {@link Operators}.
 *
 * <pre>{@code
 * Definition.of("same", POSITION, POSITION).relation(v -> ...)
 * Definition.of("size", AREA).gives(Type.quantity(Unit.SQUARE_METRE)).function(v -> ...)
 * Definition.of("circle", POSITION).repeated().gives(Type.AREA).contextual((v, context) -> ...)
 * }</pre>
 *
 * A body is called only with operands of the number and kinds that its parameters accept, so it may cast them.
 */
public final class Definition implements Operator {
    private final String name;
    private final List<Parameter> parameters;
    private final int required;
    private final boolean variadic;
    private final boolean foldable;
    private final Function<List<Type>, Typing> result;
    private final Value unfit;
    private final BiFunction<List<Value>, Context, Value> body;

    private Definition(Builder builder, boolean foldable, Value unfit, BiFunction<List<Value>, Context, Value> body) {
        this.name = builder.name;
        this.parameters = List.copyOf(builder.parameters);
        this.required = builder.required;
        this.variadic = builder.variadic;
        this.result = builder.result;
        this.foldable = foldable;
        this.unfit = unfit;
        this.body = body;
    }

    static Builder of(String name, Parameter... required) {
        return new Builder(name, required);
    }

    @Override
    public String name() {
        return name;
    }

    /** What the operand at this index must be. Past the last parameter, the last. */
    public Parameter parameter(int index) {
        return parameters.get(Math.min(index, parameters.size() - 1));
    }

    /** Whether it takes any number of operands, so that a cumulative member or Kleene step spreads over them. */
    public boolean variadic() {
        return variadic;
    }

    /** Whether the result depends on the operands alone, and not on the {@link Context}. */
    public boolean foldable() {
        return foldable;
    }

    /** Checks the number, kinds and units of the operands. A spread member counts as one operand. */
    public Typing check(List<Type> operands) {
        if (!takes(operands.size())) {
            return new Typing.Complaint(
                    Typing.Complaint.WHOLE, name + " takes " + arity() + ", but has " + operands.size());
        }
        for (int i = 0; i < operands.size(); i++) {
            if (!parameter(i).accepts(operands.get(i))) {
                return misfit(name, i, operands.get(i), parameter(i).noun());
            }
        }
        return result.apply(operands);
    }

    @Override
    public Value apply(List<Value> operands, Context context) {
        if (!takes(operands.size())) {
            return unfit;
        }
        for (int i = 0; i < operands.size(); i++) {
            if (!parameter(i).accepts(operands.get(i))) {
                return unfit;
            }
        }
        return body.apply(operands, context);
    }

    @Override
    public boolean takesMissing() {
        return parameter(required - 1) == Parameter.ANY;
    }

    /** The name alone, so that an expression's text is the same in every run. */
    @Override
    public String toString() {
        return name;
    }

    static Typing misfit(String name, int operand, Type found, String needed) {
        String subject = Character.isLetter(name.charAt(0)) ? name : "'" + name + "'";
        return new Typing.Complaint(operand, subject + " has " + found.describe() + " where " + needed + " is needed");
    }

    private boolean takes(int count) {
        return count >= required && (variadic || count <= parameters.size());
    }

    private String arity() {
        int most = parameters.size();
        String count = required == most ? Integer.toString(most) : required + " or " + most;
        return (variadic ? "at least " : "") + count + (most == 1 ? " operand" : " operands");
    }

    /** A signature that is waiting for its body. */
    static final class Builder {
        private final String name;
        private final List<Parameter> parameters;
        private final int required;
        private boolean variadic;
        private Function<List<Type>, Typing> result = operands -> new Typing.Fits(Type.TRUTH);

        private Builder(String name, Parameter... required) {
            this.name = name;
            this.parameters = new ArrayList<>(List.of(required));
            this.required = required.length;
        }

        /** Adds a last parameter that may be left out. */
        Builder optional(Parameter parameter) {
            parameters.add(parameter);
            return this;
        }

        /** Lets the last parameter repeat. */
        Builder repeated() {
            variadic = true;
            return this;
        }

        Builder gives(Type type) {
            return typed(operands -> new Typing.Fits(type));
        }

        /** For a result whose type depends on the operands', which have passed their parameters. */
        Builder typed(Function<List<Type>, Typing> rule) {
            result = rule;
            return this;
        }

        /** False where an operand is missing or of the wrong kind. */
        Definition relation(Predicate<List<Value>> holds) {
            return new Definition(
                    this, true, Value.FALSE, (operands, context) -> holds.test(operands) ? Value.TRUE : Value.FALSE);
        }

        /** As {@link #relation}, for a body that reads the rule set's settings. */
        Definition contextualRelation(BiPredicate<List<Value>, Context> holds) {
            return new Definition(
                    this,
                    false,
                    Value.FALSE,
                    (operands, context) -> holds.test(operands, context) ? Value.TRUE : Value.FALSE);
        }

        /** Missing where an operand is missing or of the wrong kind. */
        Definition function(Function<List<Value>, Value> body) {
            return new Definition(this, true, Value.MISSING, (operands, context) -> body.apply(operands));
        }

        /** As {@link #function}, for a body that reads the rule set's settings. */
        Definition contextual(BiFunction<List<Value>, Context, Value> body) {
            return new Definition(this, false, Value.MISSING, body);
        }
    }
}
