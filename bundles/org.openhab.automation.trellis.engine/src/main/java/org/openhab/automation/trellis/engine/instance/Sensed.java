package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.lineage.Leaf;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/** An atom's instance that comes from one reading, or from the clock. */
public final class Sensed extends AtomInstance implements Leaf {
    /** Stands in as the atom of a source's current value, where that is evidence for a value or a state. */
    public static final Atom CURRENT =
            new Atom("current value", List.of(), List.of(), List.of(), new Atom.When(null), List.of(), "");

    private final Observation observation;
    private final Ranges ranges;
    private final @Nullable Sampled sampled;

    public Sensed(Atom atom, Observation observation) {
        this(atom, observation, Ranges.ALL, NO_ATTRIBUTES);
    }

    public Sensed(Atom atom, Observation observation, Ranges ranges, Value[] attributes) {
        this(atom, observation, ranges, null, attributes);
    }

    public Sensed(Atom atom, Observation observation, Ranges ranges, @Nullable Sampled sampled, Value[] attributes) {
        super(atom, attributes);
        this.observation = observation;
        this.ranges = ranges;
        this.sampled = sampled;
    }

    /** The same instance, true for these true values only. */
    public Sensed given(Ranges truths, @Nullable Sampled worlds) {
        return truths == ranges
                ? this
                : new Sensed(atom, observation, truths, worlds, declared().toArray(NO_ATTRIBUTES));
    }

    @Override
    public @Nullable Sampled sampled() {
        return sampled;
    }

    @Override
    public Observation chance() {
        return observation;
    }

    @Override
    public Ranges ranges() {
        return ranges;
    }

    @Override
    public Value value() {
        return observation.value();
    }

    @Override
    public Value previous() {
        return observation.previous();
    }

    @Override
    protected Value inherited(Field field) {
        return field.kind() == Field.Kind.ZONE ? observation.origin().zone() : Value.MISSING;
    }

    @Override
    public Value key(Field field) {
        boolean named =
                field.kind() == Field.Kind.SOURCE && !observation.source().isEmpty();
        return named ? observation.origin().name() : super.key(field);
    }

    @Override
    public long time() {
        return observation.time();
    }

    @Override
    public long tick() {
        return observation.tick();
    }

    @Override
    public double confidence() {
        return probability();
    }

    @Override
    public Lineage lineage() {
        return this;
    }

    @Override
    public Span span() {
        return new Span(time(), time());
    }

    @Override
    public @Nullable Position point() {
        return observation.origin().position();
    }

    @Override
    public Area area() {
        return observation.origin().area();
    }

    @Override
    public List<String> sources() {
        return observation.source().isEmpty() ? List.of() : List.of(observation.source());
    }
}
