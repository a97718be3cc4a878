package org.openhab.automation.trellis.engine.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.miss.Nearness;
import org.openhab.automation.trellis.engine.internal.state.Belief;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Arrivals;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;

/** A state in one group: it is raised and cleared as its confidence crosses the threshold and the release. */
final class StateGroup extends Group {
    private final StateRule rule;
    private final State state;

    /** The latest instances, marked {@link StateEvent#FROM} or {@link StateEvent#UNTIL} or both. */
    private final Log history = new Log();

    private Belief belief = new Belief();
    private Timers.@Nullable Timer timer;
    private boolean raised;
    private long begin;
    private long clearedTick;

    StateGroup(StateRule rule, List<Value> key) {
        super(key);
        this.rule = rule;
        state = rule.state;
    }

    @Override
    protected void take(Arrivals arrivals) {
        if (history.isEmpty() && arrivals.size() == 1 && !rule.starts(arrivals.marks(0))) {
            return;
        }
        List<Instance> from = new ArrayList<>(1);
        List<Instance> until = new ArrayList<>(1);
        for (int i = 0; i < arrivals.size(); i++) {
            int roleMask = 0;
            if ((arrivals.marks(i) & rule.from) != 0) {
                from.add(arrivals.instance(i));
                roleMask |= StateEvent.FROM;
            }
            if ((arrivals.marks(i) & ~rule.from) != 0) {
                until.add(arrivals.instance(i));
                roleMask |= StateEvent.UNTIL;
            }
            history.add(arrivals.instance(i), roleMask, 0);
        }
        history.removeOldest(Math.max(0, history.size() - StateEvent.HISTORY));
        belief.step(rule.flow.time(), from, until, rule.flow.hasUnreliableSensors());
        review();
    }

    private void review() {
        long now = rule.flow.time();
        if (belief.ripen(now - state.duration())) {
            rule.notice(Notice.Kind.LIMIT, Belief.MERGED);
        }
        Bounds confidence = belief.confidence();
        double threshold = raised ? state.release() : state.threshold();
        boolean holds = confidence.lower() > 0 && Bounds.reaches(confidence.lower(), threshold);
        if (!template) {
            if (!holds && !confidence.exact() && Bounds.reaches(confidence.upper(), threshold)) {
                rule.notice(Notice.Kind.UNDECIDED, "has a threshold between the bounds of its confidence.");
            }
            if (holds != raised) {
                turn(confidence, null);
            }
        }
        if (!raised && belief.holding() < Belief.OFF) {
            belief = new Belief();
            history.removeOldest(history.size());
        }
        arm();
        rule.reviewed(key, now);
    }

    /** No timer is set for a start that cannot raise it, so some may have matured unseen. */
    double chance() {
        belief.ripen(rule.flow.time() - state.duration());
        return template ? 0 : belief.confidence().lower();
    }

    boolean begun() {
        return !template && !history.isEmpty();
    }

    void abandon(String reason) {
        belief = new Belief();
        if (raised) {
            String group = key.isEmpty() ? "" : " for " + String.join("/", names());
            rule.notice(Notice.Kind.LEFT_OUT, "was cleared" + group + ", because " + reason + ".");
            turn(belief.confidence(), reason);
        }
        review();
    }

    private void turn(Bounds confidence, @Nullable String abandoned) {
        raised = !raised;
        StateEvent.Worlds worlds = belief.worlds(raised, rule.id(), rule.flow.time());
        if (raised) {
            begin = rule.flow.time() - state.duration();
            rule.raised().put(key, this::latest);
        } else {
            rule.raised().remove(key);
        }
        StateEvent.Turn turn = new StateEvent.Turn(raised, begin, clearedTick, history.slice(), worlds, abandoned);
        if (raised) {
            rule.emit(new StateEvent(rule.occasion(key), confidence, turn));
        } else {
            clearedTick = rule.flow.tick();
            rule.emit(new StateEvent(rule.occasion(key), confidence.complement(), turn), rule.cleared);
        }
    }

    Instance latest() {
        return history.get(history.size() - 1);
    }

    /** Time alone only ever raises a state, and only when a start matures. */
    private void arm() {
        long start = belief.oldestStart();
        boolean waiting =
                !raised && !template && start != Timers.NEVER && Bounds.reaches(belief.holding(), state.threshold());
        if (waiting && timer == null) {
            timer = rule.flow.timers().create(rule.id(), rule.rank(), String.join("/", names()), this::review);
        }
        if (timer != null) {
            timer.set(waiting ? start + state.duration() : Timers.NEVER);
        }
    }

    @Override
    protected boolean idle() {
        return history.isEmpty();
    }

    @Override
    protected int held() {
        return history.weight() + belief.weight();
    }

    @Override
    protected void shed(int count) {
        history.removeOldest(Math.max(0, Math.min(count, history.size() - 1)));
    }

    @Override
    protected double nearness() {
        return timer != null && timer.due() != Timers.NEVER
                ? Nearness.lastHurdle((double) (rule.flow.time() - belief.oldestStart()) / (state.duration() + 1))
                : belief.holding() / 2;
    }

    @Override
    protected List<String> whyNot() {
        String confidence = Wording.probability(belief.confidence().lower());
        long now = rule.flow.time();
        if (raised) {
            return List.of(
                    "It has been raised since " + Wording.time(begin + state.duration(), rule.flow.surroundings(), now)
                            + ", and clears when its confidence, now " + confidence + ", falls below "
                            + Wording.probability(state.release()) + ".");
        }
        if (history.isEmpty()) {
            return IntStream.range(0, state.from().size())
                    .mapToObj(member -> rule.lacking(
                            member,
                            key,
                            "It is off, and waits for " + state.from().get(member) + "."))
                    .toList();
        }
        if (timer != null && timer.due() != Timers.NEVER) {
            return List.of(Wording.held(now - belief.oldestStart(), state.duration()));
        }
        return List.of("The chance that it holds is " + Wording.probability(belief.holding())
                + ", below its threshold of " + Wording.probability(state.threshold()) + ".");
    }

    @Override
    protected Snapshot.GroupMemory save(Saver saver) {
        return new Snapshot.GroupMemory(
                Saver.encode(key), List.of(saver.log(history)), null, belief.save(raised, begin, clearedTick, saver));
    }

    @Override
    protected void load(Snapshot.GroupMemory memory, Loader loader) {
        Snapshot.StateMemory saved = Objects.requireNonNull(memory.state());
        loader.fill(history, memory.logs().get(0), 0);
        belief.load(saved, loader);
        raised = saved.raised();
        begin = saved.begin() + loader.clockJump();
        clearedTick = saved.clearedTick();
        if (raised) {
            rule.raised().put(key, this::latest);
        }
        arm();
    }
}
