package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Observation;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.miss.Nearness;
import org.openhab.automation.trellis.engine.internal.state.Belief;
import org.openhab.automation.trellis.engine.internal.state.StateEvent;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.FormulaMemory;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * A state on conditions in one group: it is raised and cleared as its confidence crosses the threshold and the release.
 * Its value as a {@link Level} is not the state, but whether the conditions could be judged last time.
 */
final class ConditionCell extends Cell {
    private final ConditionRule owner;
    private final Holding holding;
    private Timers.@Nullable Timer timer;
    private boolean raised;
    private long begin;
    private long clearedTick;

    /**
     * The last verdict, if repeating it would change nothing, so that the step can be skipped. That is so when the
     * verdict was certain and no start is waiting out the state's {@code for}. Otherwise null.
     */
    private @Nullable Verdict settled;

    ConditionCell(ConditionRule rule, List<Value> key) {
        super(rule, key);
        owner = rule;
        holding = new Holding(this, rule);
    }

    @Override
    void evaluate(long now) {
        noteMiss(now);
        Verdict verdict = judge(now);
        if (verdict != settled || doubtful()) {
            step(verdict, now);
        }
        rule.reviewed(key, now);
        if (retired && !raised) {
            rule.drop(this);
        }
    }

    private void step(Verdict verdict, long now) {
        Value judged = verdict == Verdict.LOST ? Value.FALSE : Value.TRUE;
        if (!judged.equals(value())) {
            reportLoss(verdict, now);
            set(judged, now, false);
        }
        holding.step(verdict, whenLost(), now);
        Bounds confidence = holding.belief.confidence();
        double threshold = raised ? owner.state.release() : owner.state.threshold();
        if (raised != (confidence.lower() > 0 && Bounds.reaches(confidence.lower(), threshold))) {
            rule.flow.backdate(now, () -> turn(confidence, verdict, now));
        }
        arm();
        boolean waits = holding.belief.oldestStart() != Timers.NEVER;
        settled = waits || doubtful() || verdict == Verdict.LOST ? null : verdict;
    }

    /**
     * Records how near the state is to being raised, for why-not. It runs before each evaluation, because a condition
     * has held longest just before the reading that ends it.
     */
    private void noteMiss(long now) {
        if (rule.watchesMisses() && !retired) {
            rule.evaluatedFor = now;
            long start = holding.belief.oldestStart();
            double nearness = start == Timers.NEVER
                    ? Nearness.of(owner.conditions.on().expr(), this) / 2
                    : Nearness.lastHurdle((double) (now - start) / (owner.state.duration() + 1));
            rule.noteMiss(key, nearness, this::whyNot);
        }
    }

    private Verdict judge(long now) {
        if (retired) {
            return Verdict.LOST;
        }
        Value on = Values.truth(evaluate(owner.conditions.on().expr(), now));
        Condition off = owner.conditions.off();
        if (off == null) {
            return on.equals(Value.FALSE) ? Verdict.ENDS : Verdict.of(on, Value.FALSE);
        }
        return Verdict.of(on, Values.truth(evaluate(off.expr(), now)));
    }

    /**
     * What the state does while it cannot be judged. One whose group has gone clears, since nothing could end it later.
     */
    private State.Lost whenLost() {
        if (rule.formulas.inGrace()) {
            return State.Lost.KEEP;
        }
        return retired ? State.Lost.CLEAR : owner.conditions.lost();
    }

    /**
     * Reports that the state can no longer be judged. One that has never been judged reports nothing, since at a start
     * the sources report one by one.
     */
    private void reportLoss(Verdict verdict, long now) {
        if (verdict == Verdict.LOST && value().equals(Value.TRUE) && (raised || !retired)) {
            rule.notice(
                    Notice.Kind.LEFT_OUT,
                    "cannot be judged" + (key.isEmpty() ? "" : " for " + group.get(0)) + loss(now));
        }
    }

    /** The rest of a sentence that begins "It cannot be judged": the cause, and what the state does meanwhile. */
    private String loss(long now) {
        List<String> missing = Provenance.missing(this, now);
        String cause = missing.isEmpty() ? "its values cannot be compared" : Provenance.join(missing);
        String effect =
                switch (whenLost()) {
                    case CLEAR -> "it is off";
                    case KEEP -> "it stays as it is";
                    case RAISE -> "it is on";
                };
        return ", because " + (retired ? "no group that it mentions has " + group.get(0) + " any more" : cause)
                + ". Meanwhile " + effect + ".";
    }

    private void turn(Bounds confidence, Verdict verdict, long now) {
        raised = !raised;
        if (raised) {
            begin = now - owner.state.duration();
            owner.raised().put(key, this::member);
        } else {
            owner.raised().remove(key);
        }
        Bounds bounds = raised ? confidence : confidence.complement();
        StateEvent.Worlds worlds = holding.belief.worlds(raised, rule.id(), now);
        StateEvent.Turn turn = new StateEvent.Turn(raised, begin, clearedTick, Provenance.readings(this), worlds, null);
        Occasion occasion = occasion(now);
        List<Supplier<String>> reasons = Stream.concat(Stream.of(reason(verdict, occasion)), doubt().stream())
                .toList();
        ConditionEvent event = new ConditionEvent(occasion, bounds, turn, reasons, holding.influences(worlds, now));
        if (raised) {
            rule.emit(event);
        } else {
            clearedTick = rule.flow.tick();
            rule.emit(event, owner.cleared);
        }
    }

    private Supplier<String> reason(Verdict verdict, Occasion occasion) {
        Condition on = owner.conditions.on();
        Condition off = owner.conditions.off();
        if (verdict == Verdict.LOST) {
            String loss = "It cannot be judged" + loss(occasion.time());
            return () -> loss;
        }
        if (verdict == Verdict.STAYS) {
            return () -> Wording.outcome(Objects.requireNonNull(off), "false", occasion);
        }
        boolean ends = verdict == Verdict.ENDS;
        return () -> Wording.outcome(ends && off != null ? off : on, ends && off == null ? "false" : "true", occasion);
    }

    /**
     * A sentence on the state's probability, where sensor errors leave it between 0 and 1. The other sentences describe
     * only the corrected readings, and so could seem to contradict the state.
     */
    private Optional<Supplier<String>> doubt() {
        double chance = chance();
        double holds = holding.belief.holding();
        double needed = raised ? owner.state.release() : owner.state.threshold();
        String effect = raised ? "it clears below " : "it is raised from ";
        return (chance > 0 && chance < 1) || (holds > Belief.OFF && holds < 1)
                ? Optional.of(() -> "Allowing for its sensors' errors, the chance that it holds is "
                        + Wording.probability(chance) + ", and " + effect + Wording.probability(needed) + ".")
                : Optional.empty();
    }

    /** An instance from the zone and source of its group, for a rule that asks whether it holds. */
    private Instance member() {
        Value.Text source = place.source() instanceof Value.Text name ? name : new Value.Text("");
        return new Sensed(
                Sensed.CURRENT,
                new Observation(
                        0, begin, 1, new Origin(source, null, null, null, place.zone()), Value.MISSING, Value.MISSING));
    }

    /** Sets the timer for when the oldest start will have held long enough, the only change that time alone brings. */
    private void arm() {
        long start = holding.belief.oldestStart();
        if (start != Timers.NEVER && timer == null) {
            timer = rule.agenda.timer(
                    rule.id(), () -> rule.agenda.wake(this, holding.belief.oldestStart() + owner.state.duration()));
        }
        if (timer != null) {
            timer.set(start == Timers.NEVER ? start : start + owner.state.duration());
        }
    }

    double chance() {
        return holding.belief.confidence().lower();
    }

    @Override
    boolean lost() {
        return value().equals(Value.FALSE);
    }

    @Override
    List<String> whyNot() {
        long now = rule.flow.time();
        Verdict verdict = judge(now);
        long start = holding.belief.oldestStart();
        long needed = owner.state.duration();
        List<String> reasons = new ArrayList<>();
        if (raised) {
            reasons.add(
                    "It has been raised since " + Wording.time(begin + needed, rule.flow.surroundings(), now) + ".");
        } else if (start != Timers.NEVER && Bounds.reaches(holding.belief.holding(), owner.state.threshold())) {
            boolean ends = verdict == Verdict.ENDS && !doubtful();
            reasons.add(ends ? Wording.cutShort(now - start, needed) : Wording.held(now - start, needed));
        } else if (verdict == Verdict.BEGINS && needed > 0 && !doubtful()) {
            reasons.add(Wording.held(0, needed));
        }
        // Explain a state that is off by its on condition, unless that is true and only off keeps the state down.
        Condition on = owner.conditions.on();
        boolean awaitsOn = reasons.isEmpty()
                && verdict != Verdict.LOST
                && !Values.truth(evaluate(on.expr(), now)).equals(Value.TRUE);
        Occasion occasion = occasion(now);
        reasons.add(
                awaitsOn
                        ? Wording.outcome(on, "false", occasion)
                        : reason(verdict, occasion).get());
        doubt().map(Supplier::get).ifPresent(reasons::add);
        return reasons;
    }

    Snapshot.GroupMemory save(Saver saver) {
        return new Snapshot.GroupMemory(
                Saver.encode(key), List.of(), null, holding.belief.save(raised, begin, clearedTick, saver));
    }

    @Override
    long judged() {
        return holding.judged;
    }

    @Override
    void loadCell(FormulaMemory.CellRow saved, Loader loader) {
        super.loadCell(saved, loader);
        holding.judged = saved.judged();
    }

    void load(Snapshot.StateMemory saved, Loader loader) {
        holding.belief.load(saved, loader);
        raised = saved.raised();
        begin = saved.begin() + loader.clockJump();
        clearedTick = saved.clearedTick();
        if (raised) {
            owner.raised().put(key, this::member);
        }
        arm();
    }
}
