package org.openhab.automation.trellis.engine.pattern;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.internal.pattern.PatternEvent;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.match.Trail;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.internal.pattern.window.PatternWindow;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.rule.Arrivals;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;

/** The window of one group. Its oldest instance can always begin a match, since nothing before such a one matters. */
final class PatternGroup extends Group {
    private final PatternRule rule;
    private final Steps steps;
    private final PatternWindow window = new PatternWindow();

    /** The window's instances. Their stamps are times or, in a counted window, the numbers of this group's ticks. */
    private final Log log = window.log();

    private long ticks;
    private Timers.@Nullable Timer timer;

    /** For "why not": the latest instance that a step's own conditions refused, and the latest event that HAVING did. */
    private Trail.@Nullable Link refused;

    private @Nullable PatternEvent withheld;

    PatternGroup(PatternRule rule, List<Value> key) {
        super(key);
        this.rule = rule;
        steps = rule.steps;
    }

    private long now() {
        return steps.query.within().counted() ? ticks : rule.flow.time();
    }

    @Override
    protected void take(Arrivals arrivals) {
        ticks++;
        expire();
        int filled = 0;
        for (int i = 0; i < arrivals.size(); i++) {
            Instance instance = arrivals.instance(i);
            int fitted = rule.fitted(instance, arrivals.marks(i), key);
            if (fitted != arrivals.marks(i)) {
                refused = new Trail.Link(instance, arrivals.marks(i) & ~fitted);
            }
            if (matters(fitted)) {
                window.add(instance, fitted, now(), i == 0);
                filled |= fitted;
            }
        }
        if (steps.waits) {
            arm();
        } else if ((filled & steps.closing) != 0 && !template) {
            judge();
        }
        if (log.size() > Limits.WINDOW) {
            shed(rule.excess(log));
        } else if (steps.single) {
            log.removeOldest(log.size());
        }
    }

    /** Whether an instance that fits these steps can be part of a match or stand in the way of one. */
    private boolean matters(int fitted) {
        return log.isEmpty() ? (fitted & steps.opening) != 0 : fitted != 0 || steps.strategy() == Query.Strategy.STRICT;
    }

    /** A start that waits for a final negated step leaves when its timer fires. */
    private void expire() {
        if (!steps.waits) {
            Query.Within within = steps.query.within();
            long oldest = now() - within.size() + (within.counted() ? 1 : 0);
            if (!log.isEmpty() && log.stamp(0) < oldest) {
                int count = 1;
                while (count < log.size() && log.stamp(count) < oldest) {
                    count++;
                }
                shed(count);
            }
        }
    }

    @Override
    protected void shed(int count) {
        int leaving = Math.min(count, log.size());
        // The fast path takes a tick's instances as one, so they leave as one; waiting starts leave one by one.
        while (!steps.waits
                && leaving < log.size()
                && log.stamp(leaving) == log.stamp(leaving - 1)
                && log.get(leaving).tick() == log.get(leaving - 1).tick()) {
            leaving++;
        }
        while (leaving < log.size() && (log.marks(leaving) & steps.opening) == 0) {
            leaving++;
        }
        log.removeOldest(leaving);
        if (steps.waits) {
            arm();
        }
    }

    private void arm() {
        if (timer == null && !template && !log.isEmpty()) {
            timer = rule.flow.timers().create(rule.id(), rule.rank(), String.join("/", names()), this::windowCloses);
        }
        if (timer != null) {
            timer.set(
                    log.isEmpty()
                            ? Timers.NEVER
                            : log.stamp(0) + steps.query.within().size());
        }
    }

    private void windowCloses() {
        try {
            judge();
        } finally {
            shed(1);
        }
    }

    /** Emits the event of the matches that end now, if there is one. */
    private void judge() {
        Occasion occasion = rule.occasion(key);
        if (!steps.gates.isEmpty() && !rule.scope(occasion).allHold(steps.gates, 0)) {
            return;
        }
        PatternEvent whole = rule.evaluators.evaluate(window, occasion, budget());
        if (!rule.possible(solved(whole.bounds()))) {
            return;
        }
        if (Matches.tooLong(rule.matchers, log.size(), window.dependence())) {
            rule.notice(
                    Notice.Kind.LIMIT,
                    "compares too many instances to count its matches or find the longest. Its confidence is not "
                            + "affected, but its attributes and span are those of a match among the newest instances.");
        }
        PatternEvent event = rule.plan.epsilon() > 0
                ? whole.with(rule.sufficient(whole.bounds(), () -> whole.ways(Ways.RANKED)))
                : whole;
        withheld = rule.emitIfHaving(event) ? null : event;
        if (withheld == null && steps.query.consume() && Bounds.reaches(event.confidence(), Query.CONSUMING)) {
            window.clear();
            refused = null;
        }
    }

    @Override
    protected boolean idle() {
        expire();
        while (template
                && steps.waits
                && !log.isEmpty()
                && log.stamp(0) + steps.query.within().size() < now()) {
            shed(1);
        }
        return log.isEmpty();
    }

    @Override
    protected int held() {
        return log.weight();
    }

    @Override
    protected double nearness() {
        expire();
        return new Progress(rule, log.slice(), rule.occasion(key)).nearness(refused, withheld);
    }

    @Override
    protected List<String> whyNot() {
        expire();
        return new Progress(rule, log.slice(), rule.occasion(key)).describe(refused, withheld);
    }

    @Override
    protected Snapshot.GroupMemory save(Saver saver) {
        idle();
        Snapshot.LogMemory saved = saver.log(log);
        long[] stamps = saved.stamps();
        // Ticks are saved as counted back from the present one.
        Arrays.setAll(stamps, i -> stamps[i] - (steps.query.within().counted() ? ticks : 0));
        return new Snapshot.GroupMemory(Saver.encode(key), List.of(saved), null, null);
    }

    @Override
    protected void load(Snapshot.GroupMemory memory, Loader loader) {
        long shift = steps.waits ? loader.waitShift() : loader.clockJump();
        Log saved = new Log();
        loader.fill(saved, memory.logs().get(0), steps.query.within().counted() ? 0 : shift);
        for (int i = 0; i < saved.size(); i++) {
            window.add(saved.get(i), saved.marks(i), saved.stamp(i), false);
        }
        if (steps.waits) {
            arm();
        }
    }
}
