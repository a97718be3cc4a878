package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/** An instance of a complex event: what it rests on, how sure it is, and the attributes that follow. */
public abstract class Detection extends Instance implements Lineage.Derived {
    private final Occasion occasion;
    private final Bounds bounds;
    private @Nullable Construction construction;

    /** About how many instances this event keeps alive; -1 until it is settled. */
    private int retained = -1;

    protected Detection(Occasion occasion, Bounds bounds) {
        this.occasion = occasion;
        this.bounds = bounds;
    }

    /** The instances that its attributes come from, for each member or step. */
    public abstract List<List<Instance>> members();

    /** The ways in which it is true; about {@code most} of them if there are too many to list. */
    public abstract Ways ways(int most);

    /** The number of its matches, where it is a pattern's and they can be counted. */
    public OptionalLong matches() {
        return OptionalLong.empty();
    }

    /** One page of its matches, each as {@link #members} gives one. */
    public List<List<List<Instance>>> listMatches(long offset, int limit) {
        return offset == 0 && limit > 0 ? List.of(members()) : List.of();
    }

    public Optional<Event.Phase> phase() {
        return Optional.empty();
    }

    /** The instances that an explanation lists. */
    public Stream<Instance> witnesses() {
        return members().stream().flatMap(List::stream);
    }

    /** The formula over single readings from which influences are taken. */
    public Lineage overReadings() {
        return this;
    }

    /** What it hangs on that is no variable of {@link #overReadings}. */
    public List<Explanation.Influence> otherInfluences() {
        return List.of();
    }

    /** What was summarised or cut short in finding it. */
    public List<String> notes() {
        return List.of();
    }

    /** An aggregate's value, if it was noted at detection. */
    protected @Nullable Value noted(Expr.Aggregate aggregate) {
        return null;
    }

    /** An attribute that neither the group nor an assignment gives. */
    protected Value unassigned(Field field) {
        return Value.MISSING;
    }

    /** {@link #retainedAfter}, found from its members. */
    protected long retains(long tick) {
        return 0;
    }

    @Override
    public long retainedAfter(long tick) {
        return retained >= 0 ? retained : retains(tick);
    }

    /**
     * Computes its attributes now, so that reading them later need not recurse through the events below. One that fails
     * is missing.
     */
    public final void settle(Consumer<RuntimeException> failures) {
        built().settle(failures);
        retained = (int) Math.min(Integer.MAX_VALUE, retains(tick() - 1));
    }

    public final Occasion occasion() {
        return occasion;
    }

    @Override
    public final Bounds bounds() {
        return bounds;
    }

    @Override
    public final String id() {
        return occasion.definition().rule().id();
    }

    @Override
    public final long time() {
        return occasion.time();
    }

    @Override
    public final long tick() {
        return occasion.tick();
    }

    @Override
    public final double confidence() {
        return bounds.lower();
    }

    @Override
    public final Lineage lineage() {
        return this;
    }

    @Override
    public final Span span() {
        return built().span();
    }

    @Override
    public final @Nullable Position point() {
        return built().point();
    }

    @Override
    public final Area area() {
        return built().area();
    }

    @Override
    public final List<String> sources() {
        return built().sources();
    }

    @Override
    public final Value attribute(Field field) {
        return built().attribute(field);
    }

    @Override
    protected final Value own(Field field) {
        return built().own(field);
    }

    @Override
    public final Value key(Field field) {
        Value ofGroup = occasion.groupValue(field);
        return ofGroup instanceof Value.Missing || field.kind() != Field.Kind.SOURCE ? super.key(field) : ofGroup;
    }

    /** The span that it has unless the rule sets one. */
    protected Span usualSpan(@Nullable Instance members) {
        return members == null ? new Span(time(), time()) : members.span();
    }

    /** A scope in which the event, with all its attributes, is {@link Scope#SELF}, and its confidence is this. */
    public final MemberScope scope(double confidence) {
        return confidence == confidence() ? built().scope() : new Construction(this, confidence).scope();
    }

    /** Racing threads may each build one; a construction's fields are final or recomputed. */
    private Construction built() {
        Construction built = construction;
        if (built == null) {
            built = new Construction(this, confidence());
            construction = built;
        }
        return built;
    }
}
