package org.openhab.automation.trellis.language.internal.check;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.operator.Operators;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Constants;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Checks one expression. It hands names to {@link Names} and calls to {@link Calls}. */
final class Checker {
    /** The parts of the attributes that have any: {@code p.x} is {@code x}. */
    private static final Map<Field.Kind, Set<Field.Kind>> PARTS = Map.of(
            Field.Kind.POSITION, EnumSet.of(Field.Kind.X, Field.Kind.Y, Field.Kind.Z),
            Field.Kind.INTERVAL, EnumSet.of(Field.Kind.BEGIN, Field.Kind.END),
            Field.Kind.AREA, EnumSet.of(Field.Kind.RADIUS));

    private final Environment environment;
    private final Problems problems;
    private final Names names;
    private final boolean eachInstance;

    Checker(Environment environment) {
        this(environment, false);
    }

    private Checker(Environment environment, boolean eachInstance) {
        this.environment = environment;
        this.problems = environment.globals().problems();
        this.names = new Names(environment);
        this.eachInstance = eachInstance;
    }

    /** A checker in which a cumulative member or Kleene step means one of its instances. */
    Checker forEachInstance() {
        return new Checker(environment, true);
    }

    boolean isForEachInstance() {
        return eachInstance;
    }

    Typed condition(Syntax syntax) {
        Optional<Reference> bare =
                names.reference(syntax).filter(reference -> reference.fields().isEmpty());
        Typed typed = check(syntax, Field.VALUE);
        if (bare.isPresent() && typed.type().kind() != Type.Kind.TRUTH && typed != Typed.FAULTY) {
            problems.error(
                    syntax.place(),
                    "An event is not a condition. Write occurred("
                            + syntax.place().oneLine() + "), or compare its value.");
        } else if (!typed.type().mayBe(Type.Kind.TRUTH)) {
            problems.error(
                    syntax.place(),
                    "Expected a condition, but " + syntax.place().quoted() + " is "
                            + typed.type().describe() + ".");
        } else {
            return typed;
        }
        return Typed.FAULTY;
    }

    /** @param wanted the attribute that a bare event stands for */
    Typed check(Syntax syntax, Field wanted) {
        return problems.attempt(() -> names.reference(syntax)
                        .map(reference ->
                                names.attribute(reference, reference.field(wanted), reference.place(), eachInstance))
                        .orElseGet(() -> compound(syntax, wanted)))
                .orElse(Typed.FAULTY);
    }

    private Typed compound(Syntax syntax, Field wanted) {
        if (syntax instanceof Syntax.Name name) {
            return names.bare(name);
        } else if (syntax instanceof Syntax.Variable variable) {
            return names.variable(variable);
        } else if (syntax instanceof Syntax.Access access) {
            return access(access);
        } else if (syntax instanceof Syntax.Compare compare) {
            return compare(compare);
        } else if (syntax instanceof Syntax.Logic logic) {
            return logic(logic);
        } else if (syntax instanceof Syntax.Operation operation) {
            return new Calls(environment, this).operation(operation);
        } else if (syntax instanceof Syntax.Chain chain) {
            return new Calls(environment, this).chain(chain);
        } else if (syntax instanceof Syntax.Call call) {
            return new Calls(environment, this).call(call, wanted);
        } else if (syntax instanceof Syntax.Range range) {
            throw new Inputs(environment).stray(range);
        } else if (syntax instanceof Syntax.Star) {
            throw new Mistake(
                    syntax.place(),
                    "Only CONF takes a '*'. To count instances, name the step or member, as in count(a[]).");
        }
        return Typed.constant(Constants.valueOf(syntax));
    }

    private Typed access(Syntax.Access access) {
        Syntax target = access.target();
        Field field = Field.of(access.attribute().text());
        Optional<Reference> reference = names.reference(target);
        if (reference.isPresent()) {
            return names.attribute(reference.get(), field, access.attribute(), eachInstance);
        }
        if (target instanceof Syntax.Call call
                && Set.of("first", "last").contains(call.key())
                && call.operands().size() == 1) {
            Syntax inside = new Syntax.Access(access.place(), call.operands().get(0), access.attribute());
            return check(new Syntax.Call(access.place(), call.function(), List.of(inside)), field);
        }
        if (target instanceof Syntax.Access inner
                && inner.target() instanceof Syntax.Call
                && isPart(Field.of(inner.attribute().text()), field)) {
            return access(new Syntax.Access(access.place(), inner.target(), access.attribute()));
        }
        if (target instanceof Syntax.Name name
                && !environment.members().isEmpty()
                && names.own(Field.of(name.name()), name.place()).isEmpty()) {
            throw new Mistake(name.place(), environment.noMember(name.name()));
        }
        Typed whole = check(target, Field.VALUE);
        if (whole == Typed.FAULTY) {
            return whole;
        }
        if (whole.expr() instanceof Expr.Attribute of && isPart(of.field(), field)) {
            return new Typed(new Expr.Attribute(of.member(), of.previous(), field), Type.of(field));
        }
        throw new Mistake(
                access.attribute(),
                target.place().quoted() + " has no part '" + access.attribute().text()
                        + "'. An event's p has x, y and z, its d has t0 and t1, and its r has radius.");
    }

    private static boolean isPart(Field whole, Field part) {
        return PARTS.getOrDefault(whole.kind(), Set.of()).contains(part.kind());
    }

    private Typed compare(Syntax.Compare compare) {
        Typed left;
        Typed right;
        if (names.reference(compare.left())
                .filter(reference -> reference.fields().isEmpty())
                .isPresent()) {
            right = check(compare.right(), Field.VALUE);
            left = check(compare.left(), counterpart(right));
        } else {
            left = check(compare.left(), Field.VALUE);
            right = check(compare.right(), counterpart(left));
        }
        List<Typed> sides = CalendarSyntax.aligned("", List.of(left, right), environment.clause());
        left = besideConfidence(sides.get(0), sides.get(1));
        right = besideConfidence(sides.get(1), left);
        checkDegrees(right, left, compare.right());
        Calls.fit(compare.comparison().check(left.type(), right.type()), compare);
        checkZoneName(left, right, compare.right());
        checkZoneName(right, left, compare.left());
        Expr.Compare built = Operators.compare(compare.comparison(), left.expr(), right.expr());
        if (built.left() instanceof Expr.Constant first && built.right() instanceof Expr.Constant second) {
            return truth(built.comparison().test(first.value(), second.value()));
        }
        return Typed.truth(built);
    }

    /** "28 degrees" is an angle, though a grower may well mean a temperature. */
    private void checkDegrees(Typed side, Typed other, Syntax written) {
        Unit unit = side.type().unit();
        if (unit == null || !unit.symbol().equals("°") || !(written instanceof Syntax.Literal)) {
            return;
        }
        String remedy = written.place().quoted() + " is an angle. For a temperature, write °C or °F.";
        Unit measured = other.type().unit();
        if (measured != null && measured.isTemperature()) {
            throw new Mistake(written.place(), remedy);
        } else if (measured == null && written.place().text().contains("deg")) {
            environment.globals().problems().note(written.place(), remedy);
        }
    }

    /** The attribute that a bare event stands for when it is compared with this. */
    private static Field counterpart(Typed other) {
        return Field.of(
                switch (other.type().kind()) {
                    case TIME -> "t";
                    case SPAN -> "d";
                    case POSITION -> "p";
                    case AREA -> "r";
                    case SOURCES -> "source";
                    default -> "value";
                });
    }

    /** A confidence is a bare number, which would take the other side's unit; but {@code 70 %} here means 0.7. */
    private static Typed besideConfidence(Typed side, Typed other) {
        boolean confidence = other.expr() instanceof Expr.Confidence
                || (other.expr() instanceof Expr.Attribute attribute
                        && attribute.field().kind() == Field.Kind.CONFIDENCE);
        if (confidence
                && side.value().orElse(Value.MISSING) instanceof Value.Quantity share
                && share.unit().symbol().equals("%")) {
            return Typed.constant(new Value.Quantity(share.amount() / 100, Unit.NONE));
        }
        return side;
    }

    private void checkZoneName(Typed side, Typed other, Syntax written) {
        Set<String> known = environment.globals().zoneNames();
        if (side.expr() instanceof Expr.Attribute attribute
                && attribute.field().equals(Field.ZONE)
                && other.value().orElse(Value.MISSING) instanceof Value.Text name
                && !known.isEmpty()
                && !known.contains(name.text())
                && problems.takesWarnings()) {
            problems.warn(
                    written.place(), "No zone is called '" + name.text() + "'." + Suggestions.hint(name.text(), known));
        }
    }

    /** Folds only what is constant throughout, because a judge function's mentions of members count. */
    private Typed logic(Syntax.Logic logic) {
        List<Expr> parts = logic.operands().stream()
                .map(operand -> condition(operand).expr())
                .toList();
        if (parts.stream().allMatch(Expr.Constant.class::isInstance)) {
            Predicate<Expr> holds = new Expr.Constant(Value.TRUE)::equals;
            return truth(
                    switch (logic.connective()) {
                        case AND -> parts.stream().allMatch(holds);
                        case OR -> parts.stream().anyMatch(holds);
                        case NOT -> parts.stream().noneMatch(holds);
                    });
        }
        return Typed.truth(
                switch (logic.connective()) {
                    case AND -> new Expr.And(parts.get(0), parts.get(1));
                    case OR -> new Expr.Or(parts.get(0), parts.get(1));
                    case NOT -> new Expr.Not(parts.get(0));
                });
    }

    private static Typed truth(boolean holds) {
        return Typed.constant(holds ? Value.TRUE : Value.FALSE);
    }
}
