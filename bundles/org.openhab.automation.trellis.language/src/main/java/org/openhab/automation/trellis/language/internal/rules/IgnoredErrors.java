package org.openhab.automation.trellis.language.internal.rules;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.language.internal.source.Problems;

/** Warns where a rule compares a sensor's readings in a way that its stated error does not reach. */
final class IgnoredErrors {
    private static final Expr VALUE = new Expr.Attribute(Scope.SELF, false, Field.VALUE);
    private static final Set<Aggregation> PASSING =
            EnumSet.of(Aggregation.SUM, Aggregation.AVG, Aggregation.INTEGRAL, Aggregation.MIN, Aggregation.MAX);

    private final KnownSources sources;
    private final Dependencies hierarchy;
    private final Problems problems;

    /** By the id of an atom or a value, a sensor behind it whose numbers have an error; and one whose positions have. */
    private final Map<String, String> noisy = new HashMap<>();

    private final Map<String, String> displaced = new HashMap<>();

    /** By the id of a value, a range behind it that an error does not pass. */
    private final Map<String, Input> barriers = new HashMap<>();

    private IgnoredErrors(KnownSources sources, Dependencies hierarchy, Problems problems) {
        this.sources = sources;
        this.hierarchy = hierarchy;
        this.problems = problems;
    }

    static void report(Plan plan, KnownSources sources, Dependencies hierarchy, Problems problems) {
        if (sources.anySensor(sensor -> isNoisy(sensor) || isDisplaced(sensor))) {
            IgnoredErrors errors = new IgnoredErrors(sources, hierarchy, problems);
            plan.values().forEach(errors::note);
            plan.atoms().forEach(errors::check);
            plan.events().forEach(errors::check);
        }
    }

    static boolean isNoisy(Sensor sensor) {
        return Stream.of(sensor.sigma(), sensor.accuracy().bias())
                .anyMatch(error -> error != null && error.amount() > 0);
    }

    private static boolean isDisplaced(Sensor sensor) {
        return Objects.requireNonNullElse(sensor.accuracy().positionSigma(), 0.0) > 0;
    }

    private Optional<String> sensor(Stream<String> names, Predicate<Sensor> kind) {
        return names.flatMap(name -> Stream.concat(sources.sensor(name).stream(), sources.members(name).stream()))
                .filter(kind)
                .map(Sensor::id)
                .findFirst();
    }

    private Optional<String> noisySensor(Input input) {
        String name = input.readings();
        return name != null
                ? sensor(Stream.of(name), IgnoredErrors::isNoisy)
                : Optional.ofNullable(noisy.get(input.subject()));
    }

    private Optional<String> noisySensor(Expr expr) {
        return Input.in(Stream.of(expr)).stream()
                .flatMap(input -> noisySensor(input).stream())
                .findFirst();
    }

    private Optional<Input> barrier(Stream<Expr> expressions) {
        return Input.in(expressions).stream()
                .flatMap(input -> input instanceof Input.Over over
                                && !passes(over)
                                && noisySensor(input).isPresent()
                        ? Stream.of(input)
                        : Stream.ofNullable(barriers.get(input.subject())))
                .findFirst();
    }

    private static boolean passes(Input.Over over) {
        Series series = over.series();
        return series.window() instanceof Series.Members
                || (series.of() == Series.Of.READINGS
                        && !(series.window() instanceof Series.Next)
                        && PASSING.contains(over.aggregation()));
    }

    private void note(NamedValue value) {
        noisySensor(value.formula().expr()).ifPresent(sensor -> noisy.put(value.id(), sensor));
        barrier(Stream.of(value.formula().expr())).ifPresent(range -> barriers.put(value.id(), range));
    }

    private void check(Atom atom) {
        List<String> names =
                Stream.concat(atom.items().stream(), atom.groups().stream()).toList();
        Optional<String> own = sensor(names.stream(), IgnoredErrors::isNoisy);
        Optional<String> computed = atom.events().stream()
                .flatMap(type -> Stream.ofNullable(noisy.get(type.id())))
                .findFirst();
        own.or(() -> computed).ifPresent(sensor -> noisy.put(atom.id(), sensor));
        sensor(names.stream(), IgnoredErrors::isDisplaced).ifPresent(sensor -> displaced.put(atom.id(), sensor));
        if (!(atom.cause() instanceof Atom.When when) || when.condition() == null) {
            return;
        }
        Expr condition = when.condition().expr();
        if (when.chance() == null && readsOtherwise(condition)) {
            own.ifPresent(
                    sensor -> warn(
                            atom.id(),
                            "when",
                            sensor,
                            "Without chance, it acts only where value is compared with a constant. Write <when chance=\"0.05\">."));
        }
        noisySensor(condition)
                .or(() -> computed)
                .ifPresent(sensor -> warn(
                        atom.id(),
                        "when",
                        sensor,
                        "An atom sees values and other Items as they were reported. It acts in <state on=\"…\">."));
    }

    /** Whether it reads the value in any other way than by comparing it with a constant. */
    private static boolean readsOtherwise(Expr expr) {
        if (expr instanceof Expr.And || expr instanceof Expr.Or || expr instanceof Expr.Not) {
            return expr.operands().stream().anyMatch(IgnoredErrors::readsOtherwise);
        }
        boolean threshold = expr instanceof Expr.Compare
                && expr.operands().contains(VALUE)
                && expr.operands().stream().anyMatch(Expr.Constant.class::isInstance);
        return !threshold && expr.parts().anyMatch(VALUE::equals);
    }

    private void check(ComplexEvent event) {
        List<Expr> conditions =
                event.body().conditions().stream().map(Condition::expr).toList();
        if (event.body() instanceof State) {
            barrier(conditions.stream())
                    .ifPresent(
                            range -> warn(
                                    event.id(),
                                    "state",
                                    noisySensor(range).orElseThrow(),
                                    range.text()
                                            + " sees corrected readings. Errors pass through the sum, avg, integral, min and max of a sensor's past readings."));
            return;
        }
        List<EventType> members = event.body().memberTypes();
        conditions.stream()
                .flatMap(Expr::parts)
                .flatMap(part -> (part instanceof Input input ? noisySensor(input) : behind(part, members)).stream())
                .findFirst()
                .ifPresent(sensor -> warn(
                        event.id(),
                        event.body() instanceof Query ? "query" : "eventset",
                        sensor,
                        "The conditions of " + event.id()
                                + " see corrected readings. It acts in an atom's <when>, and in <state on=\"…\">."));
    }

    /** The sensor with an error in the attribute of a member that this reads. */
    private Optional<String> behind(Expr part, List<EventType> members) {
        if (!(part instanceof Expr.Attribute read) || read.member() < 0) {
            return Optional.empty();
        }
        String member = members.get(read.member()).id();
        return switch (read.field().kind()) {
            case VALUE, PREVIOUS -> Optional.ofNullable(noisy.get(member));
            case POSITION, X, Y, AREA -> Optional.ofNullable(displaced.get(member));
            default -> Optional.empty();
        };
    }

    private void warn(String id, String element, String sensor, String reason) {
        hierarchy
                .entry(id)
                .ifPresent(entry -> problems.warn(
                        entry.node().child(element).orElse(entry.node()).tag(),
                        "The error of '" + sensor + "' has no effect here. " + reason));
    }
}
