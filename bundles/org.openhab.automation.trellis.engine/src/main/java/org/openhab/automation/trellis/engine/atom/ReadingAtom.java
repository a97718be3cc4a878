package org.openhab.automation.trellis.engine.atom;

import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.TableReader;
import org.openhab.automation.trellis.engine.rule.TableWriter;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** An atom whose instances are the readings, and the events of computed sensors, that meet its condition. */
final class ReadingAtom extends AtomRunner {
    final ValueUse use;

    private final @Nullable Condition when;
    private final @Nullable DoubtfulCondition doubtful;

    /** The least chance of meeting the condition that makes an instance; null to go by the reported value. */
    private final @Nullable Double chance;

    private final boolean needsPosition;
    private final boolean needsPrevious;

    /** The last value of each computed sensor. Past the limit, the one that has been silent longest is forgotten. */
    private final Map<String, Value> previous = new LinkedHashMap<>(16, 0.75f, true);

    /** Whether the condition reads nothing but the value. It can then be tested before an instance is allocated. */
    private final boolean atSight;

    private final Refusals refusals;
    private final Collection<Source> sources;

    ReadingAtom(Atom atom, @Nullable Condition when, ValueUse use, int rank, Flow flow, Collection<Source> sources) {
        super(atom, rank, flow);
        this.sources = sources;
        refusals = new Refusals(atom, when, flow);
        this.when = when;
        this.use = use;
        chance = ((Atom.When) atom.cause()).chance();
        doubtful = when == null ? null : new DoubtfulCondition(atom, when.expr(), chance != null, flow);
        needsPosition = reads(Mentions::spatial);
        needsPrevious = reads(field -> field.kind() == Field.Kind.PREVIOUS || field.kind() == Field.Kind.CHANGED);
        atSight = when != null && !needsPosition && when.expr().parts().allMatch(ReadingAtom::needsOnlyValue);
        atom.events().forEach(type -> flow.outlet(type).connect(this::take));
    }

    private boolean reads(Predicate<Field> fields) {
        return Stream.concat(
                        Stream.ofNullable(when).map(Condition::expr),
                        atom.attributes().stream().map(Assignment::expr))
                .flatMap(Expr::parts)
                .anyMatch(part -> part instanceof Expr.Attribute attribute && fields.test(attribute.field()));
    }

    private static boolean needsOnlyValue(Expr part) {
        return part instanceof Expr.Attribute attribute
                ? attribute.field().kind() == Field.Kind.VALUE
                : !(part instanceof Expr.Confidence || part instanceof Input.Named);
    }

    /**
     * A quick test on the value alone: true if the reading makes no instance. If false, the caller must pass the
     * reading to {@link #take}.
     */
    boolean refusesAtSight(Value value, SensorErrors errors) {
        try {
            return atSight
                    && when != null
                    && !refusals.watching()
                    && !when.expr().test(scope.of(value))
                    && (chance == null || doubtAbout(value, errors) == null);
        } catch (RuntimeException e) {
            flow.failed(atom.id(), e);
            return true;
        }
    }

    /** @param previousTime when its source's reading before it came */
    void take(Observation reading, Map<String, Value> fields, SensorErrors errors, long previousTime) {
        try {
            if (needsPosition && reading.origin().position() == null) {
                flow.notice(
                        Notice.Kind.LEFT_OUT,
                        atom.id(),
                        atom.id() + " uses the position of " + reading.source()
                                + ", which has none. Give the sensor x and y, or lat and lon.");
            }
            Sensed instance = atom.attributes().isEmpty()
                    ? new Sensed(atom, reading)
                    : withAttributes(
                            values -> new Sensed(atom, reading, Ranges.ALL, values),
                            field -> fields.getOrDefault(field.name(), Value.MISSING));
            DoubtfulCondition inDoubt = doubtAbout(reading.value(), errors);
            if (inDoubt != null && chance != null) {
                Sensed judged = inDoubt.judge(instance, errors, previousTime, scope.of(instance));
                boolean likely = judged.ranges().share() > 0
                        && Bounds.reaches(judged.ranges().share(), chance);
                refusals.tested(instance, likely);
                if (likely) {
                    outlet.send(judged);
                }
            } else if (passes(instance, atSight && !refusals.watching())) {
                outlet.send(
                        inDoubt == null ? instance : inDoubt.judge(instance, errors, previousTime, scope.of(instance)));
            }
        } catch (RuntimeException e) {
            flow.failed(atom.id(), e);
        }
    }

    /** Null if the errors cannot change what the condition says of a reading with this value. */
    private @Nullable DoubtfulCondition doubtAbout(Value value, SensorErrors errors) {
        return errors.any() && doubtful != null && doubtful.matters(value, errors, scope) ? doubtful : null;
    }

    private void take(Detection event) {
        Value value = event.attribute(Field.VALUE);
        if (value instanceof Value.Missing) {
            return;
        }
        Value before =
                needsPrevious ? previous.put(Computed.sensorOf(atom, event).text(), value) : null;
        if (previous.size() > Limits.GROUPS) {
            previous.remove(previous.keySet().iterator().next());
        }
        Computed instance = withAttributes(
                values -> new Computed(atom, event, before == null ? Value.MISSING : before, values), event::attribute);
        if (passes(instance, false)) {
            outlet.send(instance);
        }
    }

    private boolean passes(Instance instance, boolean tested) {
        boolean passed = tested || when == null || when.expr().test(scope.of(instance));
        refusals.tested(instance, passed);
        return passed;
    }

    @Override
    public void watchMisses() {
        refusals.watch();
    }

    @Override
    public Stream<Origin> origins() {
        return ownSources().map(Source::latest);
    }

    private Stream<Source> ownSources() {
        return sources.stream()
                .filter(source -> Arrays.asList(source.wiring.atoms()).contains(this));
    }

    @Override
    public Optional<String> whyQuiet() {
        return whyQuiet(Map.of());
    }

    @Override
    public Optional<String> whyQuiet(Map<Field, Value> group) {
        Stream<Instance> lastReadings =
                ownSources().flatMap(source -> source.lastReading().stream()).map(reading -> new Sensed(atom, reading));
        return refusals.explain(group, lastReadings, atSight && atom.events().isEmpty());
    }

    @Override
    Snapshot.AtomMemory save(TableWriter writer) {
        Map<String, String> values = new LinkedHashMap<>();
        previous.forEach((sensor, value) -> values.put(sensor, Values.encode(value)));
        return new Snapshot.AtomMemory(atom.id(), atom.fingerprint(), zoned, Map.of(), values, Map.of());
    }

    @Override
    void load(Snapshot.AtomMemory memory, TableReader reader) {
        zoned |= memory.zoned();
        memory.previous().forEach((sensor, value) -> previous.put(sensor, Values.decode(value)));
    }
}
