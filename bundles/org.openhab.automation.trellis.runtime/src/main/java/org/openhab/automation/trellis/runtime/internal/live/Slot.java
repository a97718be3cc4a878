package org.openhab.automation.trellis.runtime.internal.live;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.internal.Deadline;
import org.openhab.automation.trellis.runtime.internal.store.HostInput;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;

/**
 * All that the runtime has of one rule set: what the host wants of it, its last good version, its run and its backlog.
 * Guarded by the {@link Mutex}; but while it is {@link #busy}, its run belongs to a loader's thread.
 */
final class Slot {
    final String id;
    final Counters counters;
    final Backlog backlog = new Backlog();
    DesiredState desired = DesiredState.ABSENT;

    /** What the host last gave; null for a rule set that is only known from its files. */
    @Nullable
    Given given;

    /** The last good text. Its plan is null until the host has put the rule set. */
    @Nullable
    String goodXml;

    @Nullable
    Plan plan;

    @Nullable
    Run run;

    /** Whether its files may hold memory that has not been loaded. */
    boolean stored;

    /** The elapsed time from which it has been given the host's inputs; what lies before is downtime. */
    long since;

    /** The elapsed time after which an absent rule set counts as deleted. */
    long absentUntil = Long.MAX_VALUE;

    /** Whether its run is out of date, and has to be rebuilt before it takes another turn. */
    boolean stale;

    /** Whether it could not be started even with no memory. */
    boolean failed;

    /** Null unless it is being loaded or copied. */
    @Nullable
    Busy busy;

    /** At the start, until when a simulated clock waits for this rule set's load to begin; otherwise null. */
    @Nullable
    Deadline queued;

    /** The earliest moment for its next checkpoint. */
    volatile Deadline checkpointAllowed = Deadline.in(Duration.ZERO);

    /** From this moment on, the work that a recovery would take is reason enough for a checkpoint. */
    Deadline checkpointAged = Deadline.in(Duration.ZERO);

    /** The real nanoseconds that it has run while turns were overdue, by which the scheduler shares out time fairly. */
    long served;

    enum DesiredState {
        RUN,
        DISABLED,
        ABSENT
    }

    record Given(RuleSet ruleSet, Compilation compilation) {}

    /**
     * @param ran whether it was running before, and so still counts as running
     * @param awaited until when a simulation waits for it
     * @param stuck when it is taken to be stuck, and its actuators are cleared
     */
    record Busy(boolean ran, Deadline awaited, Deadline stuck) {
        static Busy now(boolean ran) {
            return new Busy(ran, Deadline.in(Duration.ofSeconds(10)), Deadline.in(Duration.ofMinutes(5)));
        }
    }

    Slot(String id, long since) {
        this.id = id;
        this.since = since;
        counters = new Counters(id);
    }

    /** Takes the host's text. One with mistakes leaves the last good version, which may still be only in a file. */
    void take(RuleSet ruleSet, Compilation compilation, HostState host) {
        stale |= desired != DesiredState.RUN || given == null || given.ruleSet().dryRun() != ruleSet.dryRun();
        given = new Given(ruleSet, compilation);
        desired = DesiredState.RUN;
        absentUntil = Long.MAX_VALUE;
        failed = false;
        if (compilation.plan().isPresent() && (plan == null || !ruleSet.xml().equals(goodXml))) {
            goodXml = ruleSet.xml();
            use(compilation.plan().get());
        } else if (plan == null) {
            compileGood(host);
        }
    }

    /** Compiles again, because the time zone or location has changed, or the last good text has been read from disk. */
    void recompile(HostState host, Actuators beside) {
        if (given != null) {
            given = new Given(given.ruleSet(), host.compile(given.ruleSet().xml(), beside));
            given.compilation()
                    .plan()
                    .ifPresentOrElse(
                            good -> {
                                goodXml =
                                        Objects.requireNonNull(given).ruleSet().xml();
                                use(good);
                            },
                            () -> compileGood(host));
        }
    }

    boolean dryRun() {
        return (given != null && given.ruleSet().dryRun())
                || (plan != null && plan.settings().dryRun());
    }

    /** Whether it is disabled, has no good version or failed to start. It then keeps no memory and no claims. */
    boolean isOff() {
        return desired == DesiredState.DISABLED || (desired == DesiredState.RUN && (plan == null || failed));
    }

    /** Its run, if that may take a turn now. */
    @Nullable
    Run running() {
        return busy == null && desired == DesiredState.RUN && !stale ? run : null;
    }

    /** Whether the input may matter to this rule set. True if in doubt, as while its engine is being loaded. */
    boolean wants(HostInput input) {
        Run now = running();
        if (now == null) {
            return !isOff();
        }
        return input instanceof HostInput.Described
                || !backlog.hasOnlyReadings()
                || now.feed.engine().uses(input.source());
    }

    /** Whether a simulation should let no time pass until it is loaded. */
    boolean isAwaited() {
        return (queued != null && !queued.passed())
                || (busy != null && !busy.awaited().passed());
    }

    boolean isUpToDate() {
        return running() == null || backlog.turn().equals(Turn.NEVER);
    }

    /** When it next has work. */
    Turn turn() {
        Run now = running();
        return now == null ? Turn.NEVER : backlog.turn().orEarlier(now.timersTurn());
    }

    /** Moves it on towards the present, as far as nothing is due, and returns the elapsed time that it has reached. */
    long approach(Turn present) {
        return run == null
                ? since
                : run.approach(present.orEarlier(backlog.turn()).elapsed());
    }

    Optional<Engine> engine() {
        return Optional.ofNullable(busy == null && desired == DesiredState.RUN ? run : null)
                .map(now -> now.feed.engine());
    }

    /** Its status; empty if the host has not added the rule set, or has removed it. */
    Optional<RuleSetStatus> status() {
        if (given == null || desired == DesiredState.ABSENT) {
            return Optional.empty();
        }
        RuleSetStatus.State state;
        if (desired == DesiredState.DISABLED) {
            state = RuleSetStatus.State.DISABLED;
        } else if (isOff()) {
            state = RuleSetStatus.State.FAILED;
        } else if (given.compilation().plan().isEmpty()) {
            state = RuleSetStatus.State.LAST_GOOD;
        } else {
            boolean runs = busy == null ? run != null : busy.ran();
            state = runs ? RuleSetStatus.State.RUNNING : RuleSetStatus.State.WAITING;
        }
        return Optional.of(counters.status(given.ruleSet(), state, plan, given.compilation(), engine().orElse(null)));
    }

    private void compileGood(HostState host) {
        if (goodXml != null) {
            host.compile(goodXml, Actuators.NONE).plan().ifPresent(this::use);
        }
    }

    private void use(Plan good) {
        plan = good;
        stale = true;
        failed = false;
        counters.follow(good);
    }
}
