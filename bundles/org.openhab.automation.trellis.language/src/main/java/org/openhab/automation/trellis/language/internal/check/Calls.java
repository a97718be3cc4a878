package org.openhab.automation.trellis.language.internal.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.expression.Typing;
import org.openhab.automation.trellis.engine.operator.Definition;
import org.openhab.automation.trellis.engine.operator.Operators;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.language.text.Vocabulary;

/** Checks arithmetic, operators, aggregates and the functions that look at the rule set itself. */
final class Calls {
    private static final Set<Aggregation> IN_WHERE =
            EnumSet.of(Aggregation.COUNT, Aggregation.MIN, Aggregation.MAX, Aggregation.FIRST, Aggregation.LAST);

    private final Environment environment;
    private final Checker checker;
    private final Names names;

    Calls(Environment environment, Checker checker) {
        this.environment = environment;
        this.checker = checker;
        this.names = new Names(environment);
    }

    /** The type of the result, or a {@link Mistake} at the operand that does not fit. */
    static Type fit(Typing typing, Syntax syntax) {
        if (typing instanceof Typing.Complaint complaint) {
            Syntax culprit = complaint.operand() == Typing.Complaint.WHOLE
                    ? syntax
                    : syntax.operands().get(complaint.operand());
            String message = complaint.message() + ".";
            boolean namesOperator = !(syntax instanceof Syntax.Compare);
            throw new Mistake(culprit.place(), namesOperator ? message : Problems.capitalised(message));
        }
        return ((Typing.Fits) typing).type();
    }

    Typed operation(Syntax.Operation operation) {
        if (operation.sign().equals("has")) {
            return apply(Operators.named("has").orElseThrow(), operation);
        }
        return apply(
                operation.operands().size() == 1
                        ? Operators.negation()
                        : Operators.sign(operation.sign().charAt(0)),
                operation);
    }

    /** Checks one link at a time, so that a long chain needs no recursion. */
    Typed chain(Syntax.Chain chain) {
        Syntax soFar = chain.first();
        Typed result = checker.check(soFar, Field.VALUE);
        for (Syntax.Chain.Link link : chain.links()) {
            Definition sign = Operators.sign(link.sign().charAt(0));
            List<Typed> both = List.of(result, checker.check(link.operand(), Field.VALUE));
            Syntax step = new Syntax.Operation(link.soFar(), link.sign(), List.of(soFar, link.operand()));
            result = environment
                    .globals()
                    .problems()
                    .attempt(() -> build(sign, both, step))
                    .orElse(Typed.FAULTY);
            soFar = step;
        }
        return chain.links().size() > 2 && result.expr() instanceof Expr.Call last
                ? new Typed(LeftFold.flatten(last), result.type())
                : result;
    }

    Typed call(Syntax.Call call, Field wanted) {
        return switch (call.key()) {
            case "conf", "confidence" -> confidence(call);
            case "occurred" -> occurred(call);
            case "holds" -> holds(call);
            case "zone" -> zone(call);
            case "item", "now", "chance", "trouble" -> new Inputs(environment).call(call);
            default ->
                operatorOrAggregate(
                        CalendarSyntax.completed(call, environment.globals().directory()), wanted);
        };
    }

    private Typed operatorOrAggregate(Syntax.Call call, Field wanted) {
        String name = call.function().text();
        Optional<Definition> operator = Operators.named(name);
        Optional<Aggregation> aggregation = Aggregation.named(name);
        if (aggregation.isPresent() && (operator.isEmpty() || call.operands().size() == 1)) {
            return aggregate(aggregation.get(), call, wanted);
        }
        if (operator.isEmpty()) {
            environment
                    .globals()
                    .problems()
                    .error(
                            call.function(),
                            "There is no function '" + name + "'." + Suggestions.hint(name, Vocabulary.functions()));
            return Typed.FAULTY;
        }
        return apply(operator.get(), call);
    }

    private Typed apply(Definition operator, Syntax call) {
        List<Typed> operands = new ArrayList<>();
        for (Syntax operand : call.operands()) {
            Field wanted = operator.parameter(operands.size()).field();
            operands.add(spreads(operator, call) ? spread(operand, wanted) : checker.check(operand, wanted));
        }
        return build(operator, operands, call);
    }

    private Typed build(Definition operator, List<Typed> given, Syntax call) {
        List<Typed> operands = CalendarSyntax.aligned(operator.name(), given, environment.clause());
        Type type = fit(operator.check(operands.stream().map(Typed::type).toList()), call);
        Expr.Call built =
                Operators.call(operator, operands.stream().map(Typed::expr).toList());
        List<Value> constants = built.operands().stream()
                .flatMap(operand ->
                        operand instanceof Expr.Constant constant ? Stream.of(constant.value()) : Stream.empty())
                .toList();
        // A coupling needs the number of dimensions, which is known now; the host's time zone may still change.
        if (constants.size() == operands.size() && (operator.foldable() || type.equals(Type.AREA))) {
            Value result = built.operator().apply(constants, environment.globals());
            if (result instanceof Value.Missing) {
                environment
                        .globals()
                        .problems()
                        .warn(
                                call.place(),
                                call.place().quoted() + " has no value, so any comparison with it is false.");
            }
            return result instanceof Value.Missing
                    ? new Typed(new Expr.Constant(result), type)
                    : Typed.constant(result);
        }

        new Relations(environment)
                .neverHolds(built)
                .ifPresent(why ->
                        environment.globals().problems().warn(call.place(), "This can never hold: " + why + "."));
        return new Typed(environment.clause() == Clause.FORMULA ? Operators.lowering(built) : built, type);
    }

    /**
     * Whether a member of many instances gives one operand for each. Beside other operands of an intersection or a
     * difference it stays one, since "the probes' area within the zone" does not mean what all probes share.
     */
    private boolean spreads(Definition operator, Syntax call) {
        boolean narrows =
                operator.name().contains("intersection") || operator.name().contains("difference");
        return operator.variadic()
                && environment.clause() != Clause.WHERE
                && !checker.isForEachInstance()
                && (call.operands().size() == 1 || !narrows);
    }

    private Typed spread(Syntax operand, Field wanted) {
        List<Member> many = manyIn(operand);
        if (many.size() != 1 || gathers(operand)) {
            return checker.check(operand, wanted);
        }
        Typed each = checker.forEachInstance().check(operand, wanted);
        return new Typed(new Expr.Each(many.get(0).index(), each.expr()), each.type());
    }

    /** Whether an aggregate or coupling inside it already takes instances together. */
    private boolean gathers(Syntax syntax) {
        return syntax.parts()
                .anyMatch(part -> part instanceof Syntax.Call call
                        && !manyIn(call).isEmpty()
                        && (Aggregation.named(call.key()).isPresent()
                                || Operators.named(call.key())
                                        .filter(Definition::variadic)
                                        .isPresent()));
    }

    private List<Member> manyIn(Syntax syntax) {
        return syntax.parts()
                .flatMap(part -> names.reference(part).stream())
                .map(Reference::member)
                .filter(Member::many)
                .distinct()
                .toList();
    }

    private Typed aggregate(Aggregation aggregation, Syntax.Call call, Field wanted) {
        String name = call.function().text();
        Syntax operand = onlyOperand(call);
        if (environment.clause() == Clause.FORMULA) {
            return new Inputs(environment).aggregate(aggregation, call, checker);
        }
        if (checker.isForEachInstance()) {
            throw new Mistake(
                    call.place(),
                    "An aggregate cannot stand inside another. Compute the inner one in a <ce> of its own.");
        }
        if (environment.clause() == Clause.WHERE && !IN_WHERE.contains(aggregation)) {
            throw new Mistake(
                    call.function(),
                    "WHERE can use only count, min, max, first and last. Move " + name + " to HAVING.");
        }
        boolean picks = aggregation == Aggregation.FIRST || aggregation == Aggregation.LAST;
        Field field = aggregation == Aggregation.COUNT ? Field.of("t") : picks ? wanted : aggregation.field();
        int errors = environment.globals().problems().errorCount();
        Typed each = checker.forEachInstance().check(operand, field);
        if (each == Typed.FAULTY || environment.globals().problems().errorCount() > errors) {
            return Typed.FAULTY;
        }
        List<Member> many = manyIn(operand);
        if (many.size() != 1) {
            throw new Mistake(
                    operand.place(),
                    name
                            + (many.isEmpty()
                                    ? " runs over a cumulative member or a Kleene step, such as a[], and "
                                            + operand.place().quoted() + " names none."
                                    : " runs over one member or step, and this names " + many.size() + "."));
        }
        return new Typed(
                new Expr.Aggregate(aggregation, many.get(0).index(), each.expr()),
                fit(aggregation.check(each.type()), call));
    }

    private Typed confidence(Syntax.Call call) {
        if (call.operands().size() != 1 || !(call.operands().get(0) instanceof Syntax.Star)) {
            throw new Mistake(
                    call.place(),
                    "Write CONF(*) for the event's confidence, or a.confidence for that of one step or member.");
        }
        return switch (environment.clause()) {
            case HAVING, CONSTRUCT -> new Typed(new Expr.Confidence(), Type.NUMBER);
            case UPDATE -> names.own(Field.of("confidence"), call.place()).orElseThrow();
            default ->
                throw new Mistake(
                        call.place(), "CONF(*) is known only once the event is found. Use it in HAVING or RETURN.");
        };
    }

    private Typed occurred(Syntax.Call call) {
        if (environment.clause() != Clause.JUDGE || call.operands().isEmpty()) {
            throw new Mistake(
                    call.place(), "occurred names members of an <eventset> in a <jfunc>, as in occurred(A, B).");
        }
        List<Integer> members = new ArrayList<>();
        for (Syntax operand : call.operands()) {
            if (operand instanceof Syntax.Variable
                    && names.reference(operand).isEmpty()
                    && checker.check(operand, Field.VALUE) == Typed.FAULTY) {
                continue;
            }
            String written = operand.place().oneLine();
            environment
                    .globals()
                    .problems()
                    .attempt(() -> names.reference(operand)
                            .map(Reference::member)
                            .orElseThrow(() -> new Mistake(operand.place(), environment.noMember(written))))
                    .ifPresent(member -> members.add(member.index()));
        }
        return Typed.truth(new Expr.Occurred(members.stream().distinct().toList()));
    }

    private Typed holds(Syntax.Call call) {
        if (environment.clause() == Clause.ATOM || environment.clause() == Clause.UPDATE) {
            throw new Mistake(
                    call.function(),
                    "holds belongs in a complex event's conditions and functions, not in an atom or an action.");
        }
        Fragment state = onlyOperand(call).place();
        Set<String> states = environment.globals().states();
        if (!states.contains(state.text())) {
            throw new Mistake(
                    state,
                    "holds needs a <state>, and there is none called " + state.quoted() + "."
                            + Suggestions.hint(state.text(), states));
        }
        return Typed.truth(
                environment.clause() == Clause.FORMULA ? new Input.Raised(state.text()) : new Expr.Holds(state.text()));
    }

    private Typed zone(Syntax.Call call) {
        Syntax operand = onlyOperand(call);
        Typed name = checker.check(operand, Field.ZONE);
        Set<String> zones = environment.globals().zones();
        if (!name.type().mayBe(Type.Kind.TEXT)) {
            throw new Mistake(
                    operand.place(), "zone has " + name.type().describe() + " where a zone's name is needed.");
        }
        if (name.value().orElse(Value.MISSING) instanceof Value.Text text && !zones.contains(text.text())) {
            throw new Mistake(
                    operand.place(),
                    "No <zone> has the id '" + text.text() + "'." + Suggestions.hint(text.text(), zones));
        }
        return new Typed(new Expr.ZoneArea(name.expr()), Type.AREA);
    }

    private static Syntax onlyOperand(Syntax.Call call) {
        if (call.operands().size() != 1) {
            throw new Mistake(
                    call.place(),
                    call.function().text() + " takes 1 operand, but has "
                            + call.operands().size() + ".");
        }
        return call.operands().get(0);
    }
}
