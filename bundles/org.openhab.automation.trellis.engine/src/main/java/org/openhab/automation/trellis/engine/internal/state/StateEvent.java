package org.openhab.automation.trellis.engine.internal.state;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.sampling.Draws;
import org.openhab.automation.trellis.engine.internal.sampling.Sampled;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Chance;
import org.openhab.automation.trellis.engine.lineage.Expansion;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Leaf;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ranges;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * A state's raising or clearing. Its lineage is a summary: for each world of its sensors' health one fresh variable, so
 * a parent sees it as bound to those sensors and independent of single readings. A numerical one has its sampled worlds
 * instead.
 */
public class StateEvent extends Detection {
    public static final int FROM = 1;
    public static final int UNTIL = 2;

    /** How many instances a state remembers for its explanation. */
    public static final int HISTORY = 100;

    /**
     * The facts of one raising or clearing.
     *
     * @param clearedTick the tick of the clearing before; what came earlier belongs to another episode
     * @param abandoned why the state was cleared, if no instance did that
     */
    public record Turn(
            boolean raised,
            long begin,
            long clearedTick,
            Slice history,
            Worlds worlds,
            @Nullable String abandoned) {
        public Tables.Basis save(Saver saver) {
            Sampled sampled = worlds.sampled;
            Tables.Phase phase = new Tables.Phase(
                    raised,
                    begin,
                    clearedTick,
                    saver.sensors(worlds.sensors),
                    worlds.bounds.stream().mapToDouble(Bounds::lower).toArray(),
                    worlds.bounds.stream().mapToDouble(Bounds::upper).toArray(),
                    sampled == null ? null : sampled.save());
            return new Tables.Basis(List.of(saver.stretch(history)), List.of(), null, phase);
        }

        public static Turn load(Tables.Basis basis, Loader loader) {
            Tables.Phase phase = Objects.requireNonNull(basis.phase());
            List<Bounds> bounds = IntStream.range(0, phase.lower().length)
                    .mapToObj(world -> new Bounds(phase.lower()[world], phase.upper()[world]))
                    .toList();
            Tables.SampleRow sample = phase.sample();
            Worlds worlds =
                    new Worlds(loader.sensors(phase.sensors()), bounds, sample == null ? null : Sampled.load(sample));
            return new Turn(
                    phase.raised(),
                    phase.begin() + loader.clockJump(),
                    phase.clearedTick(),
                    loader.slice(basis.instances().get(0)),
                    worlds,
                    null);
        }
    }

    /**
     * The worlds in which a raising or clearing is true.
     *
     * @param bounds its confidence in each world of the sensors' health
     * @param sampled replaces the sensors and the bounds if the confidence is numerical; otherwise null
     */
    public record Worlds(
            List<Health> sensors,
            List<Bounds> bounds,
            @Nullable Sampled sampled) {
        /** In the sampled worlds, where the draws decide what is left to chance. */
        public Sampled sample(Draws draws) {
            return sampled != null
                    ? sampled
                    : Sampled.of(
                            List.of(),
                            () -> WorldSet.where(world -> draws.uniform(world)
                                    < bounds.get(Health.world(sensors, world)).lower()));
        }
    }

    /** The variable that stands for a state's past. */
    private final class Summary extends Chance implements Leaf {
        private final Ranges ranges;

        Summary(double genuine, Ranges ranges) {
            super(occasion().tick(), occasion().time(), genuine);
            this.ranges = ranges;
        }

        Summary(double chance) {
            this(chance, Ranges.ALL);
        }

        @Override
        public @Nullable Sampled sampled() {
            return turn.worlds().sampled();
        }

        @Override
        public String source() {
            return id();
        }

        @Override
        public @Nullable Health health() {
            return null;
        }

        @Override
        public Chance chance() {
            return this;
        }

        @Override
        public Ranges ranges() {
            return ranges;
        }
    }

    private final Turn turn;

    /**
     * For each world of health, a variable whose probability is the lower bound. Those in {@link #perhaps} make up the
     * gap to the upper bound.
     */
    private final List<Summary> surely;

    private final List<Summary> perhaps;

    public StateEvent(Occasion occasion, Bounds bounds, Turn turn) {
        super(occasion, bounds);
        this.turn = turn;
        surely = turn.worlds().sampled() != null
                ? List.of(new Summary(1, Ranges.of(0, bounds.lower())))
                : turn.worlds().bounds().stream()
                        .map(world -> new Summary(world.lower()))
                        .toList();
        perhaps = turn.worlds().bounds().stream()
                .map(world -> new Summary(world.exact() ? 0 : (world.upper() - world.lower()) / (1 - world.lower())))
                .toList();
    }

    public final Turn turn() {
        return turn;
    }

    @Override
    public Lineage expand(Expansion expansion) {
        expansion.budget().spend(surely.size());
        return turn.worlds().sampled() != null ? surely.get(0) : inWorlds(0, 0);
    }

    /** The formula where the first {@code decided} sensors are as in {@code world}. */
    private Lineage inWorlds(int decided, int world) {
        if (decided == turn.worlds().sensors().size()) {
            Summary gap = perhaps.get(world);
            return gap.genuine() == 0
                    ? surely.get(world)
                    : Lineage.either(surely.get(world), Lineage.both(gap, Lineage.Constant.UNKNOWN));
        }
        Health sensor = turn.worlds().sensors().get(decided);
        return Lineage.either(
                Lineage.both(sensor, inWorlds(decided + 1, world | 1 << decided)),
                Lineage.both(Lineage.not(sensor), inWorlds(decided + 1, world)));
    }

    /** The instances of this episode that began or kept it, and for a clearing those that ended it. */
    @Override
    public List<List<Instance>> members() {
        List<Instance> from = marked(FROM, turn.clearedTick());
        return List.of(from.isEmpty() ? marked(FROM, 0) : from, turn.raised() ? List.of() : ending());
    }

    private List<Instance> ending() {
        return marked(UNTIL, tick() - 1);
    }

    private List<Instance> marked(int mark, long afterTick) {
        Slice history = turn.history();
        return IntStream.range(0, history.size())
                .filter(i -> (history.marks(i) & mark) != 0 && history.get(i).tick() > afterTick)
                .mapToObj(history::get)
                .toList();
    }

    @Override
    protected long retains(long tick) {
        return turn.history().retainedAfter(tick);
    }

    @Override
    public Stream<Instance> witnesses() {
        return turn.history().stream();
    }

    /**
     * The lineage of the state over the instances that it remembers. If earlier ones have been forgotten, the state is
     * taken to have held before the first.
     */
    @Override
    public Lineage overReadings() {
        if (turn.abandoned() != null) {
            return Lineage.Constant.TRUE;
        }
        Slice history = turn.history();
        long latestStart = time() - ((State) occasion().definition().rule().body()).duration();
        boolean forgotten = history.size() == HISTORY || history.get(0).time() > turn.begin();
        Lineage held = forgotten ? Lineage.Constant.TRUE : Lineage.Constant.FALSE;
        for (int start = 0; start < history.size(); start = history.endOfTick(start)) {
            for (int mark : new int[] {FROM, UNTIL}) {
                for (int i = start; i < history.endOfTick(start); i++) {
                    Instance instance = history.get(i);
                    if ((history.marks(i) & mark) == UNTIL) {
                        held = Lineage.both(held, Lineage.not(instance.lineage()));
                    } else if ((history.marks(i) & mark) == FROM && instance.time() <= latestStart) {
                        held = Lineage.either(held, instance.lineage());
                    }
                }
            }
        }
        return turn.raised() ? held : Lineage.not(held);
    }

    @Override
    public Ways ways(int most) {
        return Ways.only(this);
    }

    @Override
    public String type() {
        return new EventType(id(), !turn.raised()).toString();
    }

    @Override
    public Optional<Event.Phase> phase() {
        return Optional.of(turn.raised() ? Event.Phase.RAISED : Event.Phase.CLEARED);
    }

    @Override
    public List<String> notes() {
        if (turn.abandoned() != null) {
            return List.of("It was cleared because " + turn.abandoned() + ".");
        }
        return List.of("A state's lineage is summarised: its confidence covers its whole past, but only its last "
                + HISTORY + " instances are listed and weighed.");
    }

    @Override
    protected Span usualSpan(@Nullable Instance members) {
        return new Span(turn.begin(), time());
    }

    /**
     * Takes the attribute from the instance that began or kept the state. That may be another state's event, to any
     * depth, so this loops and does not recurse.
     */
    @Override
    protected Value unassigned(Field field) {
        Instance donor = donor();
        while (behind(donor, field) instanceof StateEvent below && below.inherits(field)) {
            donor = below.donor();
        }
        return donor.attribute(field);
    }

    /** The instance whose attributes it passes on. */
    private Instance donor() {
        List<Instance> from = members().get(0);
        Slice history = turn.history();
        return from.isEmpty() ? history.get(history.size() - 1) : from.get(from.size() - 1);
    }

    protected boolean inherits(Field field) {
        return occasion().groupValue(field) instanceof Value.Missing
                && occasion().definition().rule().assignments().stream()
                        .noneMatch(set -> set.field().name().equals(field.name()));
    }

    /**
     * For an instance of a computed sensor, the event behind it if the attribute comes from there; else the instance.
     */
    private static Instance behind(Instance instance, Field field) {
        boolean own = field.kind() == Field.Kind.PREVIOUS || field.kind() == Field.Kind.CHANGED;
        return instance instanceof Computed computed && !own && !computed.declares(field) ? computed.event() : instance;
    }
}
