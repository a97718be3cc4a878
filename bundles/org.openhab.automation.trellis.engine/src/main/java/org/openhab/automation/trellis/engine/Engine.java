package org.openhab.automation.trellis.engine;

import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.atom.Ground;
import org.openhab.automation.trellis.engine.atom.Sources;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.explanation.Report;
import org.openhab.automation.trellis.engine.instance.Surroundings;
import org.openhab.automation.trellis.engine.internal.formula.Formulas;
import org.openhab.automation.trellis.engine.pattern.PatternRule;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventSet;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.queue.QueueRule;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.TableReader;
import org.openhab.automation.trellis.engine.rule.TableWriter;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Projection;
import org.openhab.automation.trellis.engine.space.Zones;
import org.openhab.automation.trellis.engine.state.StateRule;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Runs one plan: timed readings in, events out. It reads no clock and is driven by one thread at a time. */
public final class Engine {
    /** For how many milliseconds after openHAB starts {@code lost} acts as {@code keep}; see {@link #graceUntil}. */
    public static final long START_UP_GRACE = 120_000;

    private final Flow flow;
    private final Formulas formulas;
    private final Ground ground;
    private final Sources sources;
    private final StrandedStates stranded;

    /** Starts empty at {@code start}, from which silence is counted. */
    public Engine(Plan plan, Site site, long start, Listener listener) {
        this(plan, site, start, 0, null, listener);
        formulas.start();
    }

    private Engine(Plan plan, Site site, long time, long tick, @Nullable Coordinates firstSeen, Listener listener) {
        Plan.Settings settings = plan.settings();
        ZoneId timezone = Objects.requireNonNullElse(settings.timezone(), site.timezone());
        Coordinates origin = settings.origin() != null ? settings.origin() : site.origin();
        Surroundings surroundings = new Surroundings(timezone, settings.dimensions(), new Zones(Map.of()), origin);
        flow = new Flow(surroundings, time, tick, event -> listener.event(new Report(event)), listener::notice);
        ground = new Ground(plan, origin, firstSeen, flow);
        formulas = new Formulas(plan, flow, listener::value);
        sources = new Sources(plan, site.sensors(), flow, ground, formulas.currents());
        addRules(plan);
        stranded = new StrandedStates(plan, flow, sources);
    }

    /** Values take their places among the complex events, so that each comes after all that it uses. */
    private void addRules(Plan plan) {
        Deque<NamedValue> values = new ArrayDeque<>(plan.values());
        for (int added = 0; added <= plan.events().size(); added++) {
            while (!values.isEmpty() && values.getFirst().after() <= added) {
                flow.add(formulas.rule(values.removeFirst()));
            }
            if (added < plan.events().size()) {
                flow.add(rule(plan, plan.events().get(added)));
            }
        }
    }

    private Rule rule(Plan plan, ComplexEvent event) {
        if (event.body() instanceof EventSet set) {
            return new QueueRule(event, set, flow);
        }
        if (event.body() instanceof State state) {
            State.OnOff conditions = state.onOff();
            return conditions == null ? new StateRule(event, state, flow) : formulas.rule(event, state, conditions);
        }
        Query query = (Query) event.body();
        String stream = Objects.requireNonNullElse(query.from(), "");
        return new PatternRule(plan, event, query, flow, source -> sources.inGroup(source, stream));
    }

    /**
     * Goes on from a snapshot, at its time plus both amounts. Rules and atoms whose fingerprint is unchanged keep their
     * memory, so with both amounts 0 this is a reload. So do current values, ranges whose text is unchanged, and states
     * on conditions whose id is.
     *
     * @param downtime time that passed unobserved: it counts towards windows, but not towards waiting
     * @param clockJump how far the clock was set while no time passed: everything remembered moves with it
     */
    public static Engine resume(
            Plan plan, Site site, Snapshot snapshot, long downtime, long clockJump, Listener listener) {
        long now = snapshot.time() + downtime + clockJump;
        Engine engine = new Engine(plan, site, now, snapshot.tick(), snapshot.origin(), listener);
        TableReader reader = new TableReader(snapshot.tables(), plan, engine.flow, downtime, clockJump);
        engine.sources.load(snapshot, reader);
        for (Snapshot.RuleMemory memory : snapshot.rules()) {
            Rule rule = engine.flow.rules().get(memory.id());
            if (rule != null && rule.resumes(memory)) {
                rule.load(memory, reader);
            }
        }
        FormulaMemory saved = snapshot.formulas();
        if (saved == null) {
            engine.formulas.start();
        } else {
            engine.formulas.load(saved, reader);
        }
        engine.stranded.resumed(engine.sources.lostSince(snapshot));
        return engine;
    }

    /**
     * Fires the timers due before the reading, then takes it. One older than {@link #time} is dropped and reported,
     * unless it is a present state.
     */
    public void accept(Reading reading) {
        long time = reading.kind() == Reading.Kind.PRESENT ? Math.max(reading.time(), flow.time()) : reading.time();
        if (time < flow.time()) {
            sources.dropLate(reading);
            return;
        }
        if (flow.timers().next() < time) {
            flow.fireTimers(time - 1);
        }
        flow.passTime(time);
        sources.take(reading);
    }

    /** Fires the timers due up to and including this time. */
    public void advance(long time) {
        flow.fireTimers(time);
        flow.passTime(Math.max(time, flow.time()));
    }

    /**
     * Says that no reading comes before this time, for a caller that goes there one timer at a time. An {@code <every>}
     * atom can then skip a gap that is past its limit.
     */
    public void headFor(long time) {
        flow.headFor(time);
    }

    /** Says that no reading will follow, so that values and conditions that are still gathering theirs are evaluated. */
    public void flush() {
        formulas.drain();
    }

    /**
     * No event or change of a value will be stamped before this time. It lies a little before {@link #time} while a value
     * or condition gathers its inputs, and is {@link Long#MAX_VALUE} while none does.
     */
    public long gathering() {
        return formulas.earliestStamp();
    }

    /** Until this time, a state whose conditions cannot be judged stays as it is. */
    public void graceUntil(long time) {
        formulas.graceUntil(time);
    }

    public long time() {
        return flow.time();
    }

    /** When {@link #advance} next may have work, or {@link Long#MAX_VALUE}. */
    public long nextTimer() {
        return flow.timers().next();
    }

    /**
     * Replaces what the host knows of one source; {@link Sensor#named} forgets it. A state that is left with no source
     * to end it is cleared at the next {@link #advance}.
     */
    public void describe(Sensor sensor) {
        if (sources.redescribe(sensor)) {
            stranded.sourceLost();
        }
    }

    /**
     * Says that a source no longer exists, until it is described or sends a reading. A state that is left with no source
     * to end it is cleared at the next {@link #advance}.
     */
    public void withdraw(String source) {
        if (sources.withdraw(source)) {
            stranded.sourceLost();
        }
    }

    /** Whether readings of this source matter to the plan. */
    public boolean uses(String source) {
        return sources.uses(source);
    }

    /** The sources whose present states it wants at a start or an edit. */
    public List<String> currentSources() {
        return formulas.currents().names();
    }

    /** Each {@code <value>} in each of its groups, with the time of its last change. */
    public List<ValueChange> values() {
        return formulas.values();
    }

    /** A value as its inputs stand now. A listener may ask this. A value that is not grouped is the same in any group. */
    public Value value(String id, List<String> group) {
        return formulas.value(id, group);
    }

    /** What a value or a state on conditions lacks, as at most {@code limit} clauses such as "Air has no value". */
    public List<String> missing(String id, int limit) {
        return formulas.missing(id, limit);
    }

    /** A state's present confidence in a group, given as {@link Event#group} gives it. */
    public double chance(String state, List<String> group) {
        Rule rule = flow.rules().get(state);
        if (rule == null) {
            return 0;
        }
        double byName = rule.chance(group.stream().<Value>map(Value.Text::new).toList());
        return byName > 0
                ? byName
                : rule.chance(group.stream().map(Values::parse).toList());
    }

    public List<SourceStatus> sources() {
        return sources.statuses();
    }

    /** The zones in metres. */
    public Map<String, Area> zones() {
        return flow.surroundings().zones().areas();
    }

    /** Empty until an origin is known. */
    public Optional<Projection> projection() {
        return ground.projection();
    }

    /** The groups for which a state is raised now, each as {@link Event#group} gives it. */
    public List<List<String>> raised(String state) {
        Rule rule = flow.rules().get(state);
        return rule == null
                ? List.of()
                : rule.raised().keySet().stream()
                        .map(key -> key.stream().map(Values::display).toList())
                        .toList();
    }

    /**
     * From now on, {@link #whyNot} tells of a rule that has not fired how it stood when it came nearest. That suits a
     * run over past readings, whose end is no moment of interest. It slows the engine, and is not part of a snapshot.
     */
    public void watchMisses() {
        flow.rules().values().forEach(Rule::watchMisses);
    }

    /** How far a rule has got, for at most {@code limit} of its groups. */
    public List<WhyNot> whyNot(String event, int limit) {
        Rule rule = flow.rules().get(event);
        return rule == null ? List.of() : rule.whyNot(limit);
    }

    /** The number of groups, and of instances held in queues and windows. */
    public long held() {
        return flow.held();
    }

    /** Copies the engine's memory. The copy may be written out on another thread. */
    public Snapshot snapshot() {
        TableWriter writer = new TableWriter(flow);
        List<Snapshot.SourceMemory> sourceMemory = sources.saveSources(writer);
        List<Snapshot.AtomMemory> atomMemory = sources.saveAtoms(writer);
        List<Snapshot.RuleMemory> ruleMemory =
                flow.rules().values().stream().map(rule -> rule.save(writer)).toList();
        return new Snapshot(
                flow.time(),
                flow.tick(),
                ground.firstSeen(),
                writer.tables(),
                sourceMemory,
                atomMemory,
                ruleMemory,
                formulas.save());
    }
}
