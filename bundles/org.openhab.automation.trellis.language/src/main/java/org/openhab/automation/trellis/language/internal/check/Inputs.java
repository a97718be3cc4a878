package org.openhab.automation.trellis.language.internal.check;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.operator.Operators;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Checks what reads how things stand now: sources, values, states, ranges and the clock. */
final class Inputs {

    private static final Set<Aggregation> NEED_TIMES = EnumSet.of(
            Aggregation.FIRST, Aggregation.LAST, Aggregation.SLOPE, Aggregation.INTEGRAL, Aggregation.INCREASE);

    private final Environment environment;
    private final Directory directory;
    private final boolean formula;

    Inputs(Environment environment) {
        this.environment = environment;
        directory = environment.globals().directory();
        formula = environment.clause() == Clause.FORMULA;
    }

    /** A value or, in a formula, a state. */
    Optional<Typed> defined(Fragment name) {
        Optional<Directory.Named> value = directory.value(name.text());
        if (value.isPresent()) {
            return Optional.of(new Typed(new Input.Named(name.text()), readable(name, value.get())));
        }
        return Optional.of(name.text())
                .filter(id -> formula && environment.globals().states().contains(id))
                .map(id -> Typed.truth(new Input.Raised(id)));
    }

    /** A name in a formula that is nothing else. In a grouped one, a group's name stands for its member there. */
    Typed source(Fragment name) {
        if (directory.isEvent(name.text()) && !directory.isSource(name.text())) {
            environment
                    .globals()
                    .problems()
                    .warn(
                            name,
                            name.quoted() + " is an event, which has no current value, so this is taken for an Item."
                                    + " Count its instances, as in count(" + name.brief() + "[10 minutes]) > 0.");
        }
        boolean grouped = groupedBy(Field.ZONE) || groupedBy(Field.SOURCE);
        Type type = grouped && directory.isGroup(name.text()) ? directory.group(name) : directory.source(name);
        return new Typed(new Input.Item(name.text(), grouped), type);
    }

    private boolean groupedBy(Field field) {
        return environment.self().attributes().containsKey(field);
    }

    private Type readable(Fragment name, Directory.Named value) {
        Field field = value.groupBy();
        if (field != null && environment.clause() != Clause.ATOM && !groupedBy(field) && !groupedBy(Field.SOURCE)) {
            throw new Mistake(
                    name,
                    name.quoted() + " has a value for each " + field.name() + ", so what reads it must be grouped by "
                            + field.name() + " too.");
        }
        return value.type();
    }

    /** A call of {@code item}, {@code now}, {@code chance} or {@code trouble}. */
    Typed call(Syntax.Call call) {
        if (call.key().equals("now")) {
            if (!call.operands().isEmpty()) {
                throw new Mistake(call.place(), "now takes no operands.");
            }
            return new Typed(new Input.Now(), Type.TIME);
        }
        Fragment name = nameIn(call);
        if (call.key().equals("item")) {
            return new Typed(new Input.Item(name.text(), false), directory.source(name));
        }
        if (call.key().equals("trouble")) {
            directory.checkItem(name);
            Expr reported = new Input.Item(Input.Item.TROUBLE + name.text(), false);
            Expr known = new Expr.Call(
                    Operators.named("default").orElseThrow(), List.of(reported, new Expr.Constant(Value.FALSE)));
            return Typed.truth(new Expr.Compare(Comparison.EQUAL, known, new Expr.Constant(Value.TRUE)));
        }
        requireFormula(call.function(), "chance");
        Set<String> states = environment.globals().states();
        if (!states.contains(name.text())) {
            throw new Mistake(
                    name,
                    "chance needs a <state>, and there is none called " + name.quoted() + "."
                            + Suggestions.hint(name.text(), states));
        }
        return new Typed(new Input.ChanceOf(name.text()), Type.quantity(Unit.ONE));
    }

    private static Fragment nameIn(Syntax.Call call) {
        return call.onlyName()
                .orElseThrow(() ->
                        new Mistake(call.place(), call.function().text() + " takes one name, bare or in quotes."));
    }

    private void requireFormula(Fragment place, String what) {
        if (!formula) {
            throw new Mistake(
                    place,
                    Problems.capitalised(what)
                            + " belongs in a <value>, or in a state's on or off. Make a <value> of it, and name that here.");
        }
    }

    /** The mistake of a range or group that is no aggregate's operand. */
    Mistake stray(Syntax.Range range) {
        if (environment.member(range.name().text(), true).isPresent()) {
            return new Mistake(
                    range.brackets(),
                    "A Kleene step's index is [], [i] or [i-1]. For its ends, use first(…) and last(…).");
        }
        requireFormula(range.place(), "a range");
        return new Mistake(
                range.place(),
                range.place().quoted()
                        + " is many values, so it stands only as an aggregate's whole operand, as in avg("
                        + range.place().brief() + "). To aggregate a formula, make a <value> of it.");
    }

    /** An aggregate in a formula, whose one operand must be a range or a group. */
    Typed aggregate(Aggregation aggregation, Syntax.Call call, Checker checker) {
        Syntax operand = call.operands().get(0);
        Optional<Fragment> attribute =
                operand instanceof Syntax.Access access ? Optional.of(access.attribute()) : Optional.empty();
        Optional<Syntax.Range> found =
                Syntax.Range.of(attribute.isPresent() ? operand.operands().get(0) : operand);
        if (found.isEmpty()) {
            int errors = environment.globals().problems().errorCount();
            checker.check(operand, Field.VALUE);
            if (environment.globals().problems().errorCount() > errors) {
                return Typed.FAULTY;
            }
            throw new Mistake(
                    operand.place(),
                    call.function().text()
                            + " runs over a range, such as Rain[24 hours], or over a group, such as Probes[], and "
                            + operand.place().quoted() + " is neither.");
        }
        Syntax.Range range = found.get();
        Series.Window window = Windows.read(range, directory);
        Series.Of of = kind(range, window);
        if (window instanceof Series.Members && NEED_TIMES.contains(aggregation)) {
            throw new Mistake(
                    call.function(),
                    call.function().text() + " needs readings in time, such as "
                            + range.name().brief() + "[1 hour], and [] gives a group's current values.");
        }
        if (attribute.isPresent() && of != Series.Of.EVENT) {
            throw new Mistake(attribute.get(), "Only the instances of an event have attributes. Leave this one out.");
        }
        Field field = of == Series.Of.EVENT
                ? attribute.map(name -> Field.of(name.text())).orElse(aggregation.field())
                : Field.VALUE;
        Type each =
                switch (of) {
                    case VALUE ->
                        readable(
                                range.name(),
                                directory.value(range.name().text()).orElseThrow());
                    case EVENT -> attribute(range.name(), field, attribute.orElse(range.name()));
                    case READINGS ->
                        window instanceof Series.Members
                                        || directory.isGroup(range.name().text())
                                ? directory.group(range.name())
                                : directory.source(range.name());
                };
        Series series = new Series(
                of, range.name().text(), field, window, operand.place().oneLine());
        return new Typed(new Input.Over(aggregation, series), Calls.fit(aggregation.check(each), call));
    }

    private Series.Of kind(Syntax.Range range, Series.Window window) {
        String name = range.name().text();
        boolean value = !range.item() && directory.value(name).isPresent();
        if (window instanceof Series.Members || window instanceof Series.Next) {
            if (value) {
                throw new Mistake(
                        range.place(),
                        range.name().quoted() + " is a value, which has "
                                + (window instanceof Series.Next ? "no forecast." : "no members."));
            }
            return Series.Of.READINGS;
        }
        if (value) {
            return Series.Of.VALUE;
        }
        return !range.item() && (directory.isEvent(name) || name.endsWith(".cleared"))
                ? Series.Of.EVENT
                : Series.Of.READINGS;
    }

    private Type attribute(Fragment event, Field field, Fragment place) {
        Profile profile = directory.event(event);
        return profile.type(field)
                .orElseThrow(() -> new Mistake(
                        place,
                        event.text() + " has no attribute '" + field.name() + "'." + profile.help(field.name())));
    }
}
