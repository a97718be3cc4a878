package org.openhab.automation.trellis.engine.pattern;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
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
    /** A window with no more instances than this is multiplied out afresh. */
    private static final int SHORT = 4;

    private final PatternRule rule;
    private final Steps steps;

    /** The stamps are times or, in a counted window, the numbers of this group's ticks. */
    private final Log window;

    private long ticks;
    private @Nullable FastPath fastPath;
    private Timers.@Nullable Timer timer;

    /** For "why not": the latest instance that a step's own conditions refused, and the latest event that HAVING did. */
    private Trail.@Nullable Link refused;

    private @Nullable PatternEvent withheld;

    PatternGroup(PatternRule rule, List<Value> key) {
        super(key);
        this.rule = rule;
        steps = rule.steps;
        window = rule.shortPath == null ? new Log() : Log.withChances();
    }

    private long now() {
        return steps.query.within().counted() ? ticks : rule.flow.time();
    }

    @Override
    protected void take(Arrivals arrivals) {
        ticks++;
        expire();
        int start = window.size();
        int filled = 0;
        for (int i = 0; i < arrivals.size(); i++) {
            Instance instance = arrivals.instance(i);
            int marks = rule.fillable(instance, arrivals.marks(i), key);
            if (marks != arrivals.marks(i)) {
                refused = new Trail.Link(instance, arrivals.marks(i) & ~marks);
            }
            if ((marks & (window.isEmpty() ? steps.opening() : -1)) != 0) {
                window.add(instance, marks, now());
                filled |= marks;
            }
        }
        if (steps.waits) {
            arm();
        } else if ((filled & steps.closing()) != 0 && !template) {
            detect(start);
        }
        if (window.size() > Limits.WINDOW) {
            shed(rule.excess(window));
        } else if (steps.size() == 1 && steps.kleene == 0) {
            window.removeOldest(window.size());
        }
    }

    /** A start that waits for a final negated step leaves when its timer fires. */
    private void expire() {
        if (!steps.waits) {
            Query.Within within = steps.query.within();
            long oldest = now() - within.size() + (within.counted() ? 1 : 0);
            if (!window.isEmpty() && window.stamp(0) < oldest) {
                int count = 1;
                while (count < window.size() && window.stamp(count) < oldest) {
                    count++;
                }
                shed(count);
            }
        }
    }

    @Override
    protected void shed(int count) {
        int leaving = Math.min(count, window.size());
        // The fast path takes a tick's instances as one, so they leave as one; waiting starts leave one by one.
        while (!steps.waits
                && leaving < window.size()
                && window.stamp(leaving) == window.stamp(leaving - 1)
                && window.get(leaving).tick() == window.get(leaving - 1).tick()) {
            leaving++;
        }
        while (leaving < window.size() && (window.marks(leaving) & steps.opening()) == 0) {
            leaving++;
        }
        window.removeOldest(leaving);
        if (steps.waits) {
            arm();
        }
    }

    private void arm() {
        if (timer == null && !template && !window.isEmpty()) {
            timer = rule.flow.timers().create(rule.id(), rule.rank(), String.join("/", names()), this::windowCloses);
        }
        if (timer != null) {
            timer.set(
                    window.isEmpty()
                            ? Timers.NEVER
                            : window.stamp(0) + steps.query.within().size());
        }
    }

    private void windowCloses() {
        Slice instances = window.slice();
        shed(1);
        judge(instances, null, Double.NaN);
    }

    /** @param start the index at which the present tick's instances begin */
    private void detect(int start) {
        Bounds known = null;
        double count = Double.NaN;
        Shortcut.Outcome outcome = rule.shortPath == null ? null : rule.shortPath.solve(window);
        if (outcome != null) {
            if (outcome.confidence() <= 0) {
                return;
            }
            known = Bounds.exactly(outcome.confidence());
            count = outcome.count();
        } else if (rule.fast) {
            FastPath path = fastPath(start);
            if (path.catchUp(window, start, rule.flow.hasUnreliableSensors())) {
                double confidence = path.confidence(window, start);
                if (confidence <= 0) {
                    return;
                }
                known = Bounds.exactly(confidence);
            }
            count = path.count(window, start);
            if (path == fastPath) {
                path.include(window, start);
            }
        }
        judge(window.slice(), known, count);
    }

    private FastPath fastPath(int start) {
        if (fastPath == null && start <= SHORT) {
            rule.spare.reset();
            return rule.spare;
        }
        if (fastPath == null) {
            fastPath = new FastPath(steps, rule.rows);
        }
        return fastPath;
    }

    private void judge(Slice instances, @Nullable Bounds known, double count) {
        Occasion occasion = rule.occasion(key);
        if (!steps.gates.isEmpty() && !rule.scope(occasion).allHold(steps.gates, 0)) {
            return;
        }
        Shortcut.Outcome outcome =
                known == null && rule.shortcut != null ? rule.shortcut.solve(instances, rule.scope(occasion)) : null;
        if (outcome == null) {
            conclude(occasion, instances, known, count);
        } else if (outcome.confidence() > 0) {
            conclude(occasion, instances, Bounds.exactly(outcome.confidence()), outcome.count());
        }
    }

    private void conclude(Occasion occasion, Slice instances, @Nullable Bounds known, double count) {
        Bounds bounds = known;
        if (bounds == null || rule.plan.epsilon() > 0) {
            Matches matches = new Matches(rule.matchers, instances, occasion);
            Bounds whole = known != null ? known : solved(matches.solve(budget()));
            if (!rule.possible(whole)) {
                return;
            }
            bounds = rule.sufficient(whole, () -> matches.ways(Ways.RANKED));
        }
        if (Matches.tooLong(rule.matchers, instances.size())) {
            rule.notice(
                    Notice.Kind.LIMIT,
                    "compares too many instances to count its matches or find the longest. Its confidence is not "
                            + "affected, but its attributes and span are those of a match among the newest instances.");
        }
        PatternEvent event = new PatternEvent(occasion, bounds, rule.matchers, instances, count);
        withheld = rule.emitIfHaving(event) ? null : event;
    }

    @Override
    protected boolean idle() {
        expire();
        while (template
                && steps.waits
                && !window.isEmpty()
                && window.stamp(0) + steps.query.within().size() < now()) {
            shed(1);
        }
        return window.isEmpty();
    }

    @Override
    protected int held() {
        return window.weight();
    }

    @Override
    protected List<String> whyNot() {
        expire();
        return new Progress(rule, window.slice(), rule.occasion(key)).describe(refused, withheld);
    }

    @Override
    protected Snapshot.GroupMemory save(Saver saver) {
        idle();
        Snapshot.LogMemory log = saver.log(window);
        long[] stamps = log.stamps();
        // Ticks are saved as counted back from the present one.
        Arrays.setAll(stamps, i -> stamps[i] - (steps.query.within().counted() ? ticks : 0));
        return new Snapshot.GroupMemory(Saver.encode(key), List.of(log), null, null);
    }

    @Override
    protected void load(Snapshot.GroupMemory memory, Loader loader) {
        long shift = steps.waits ? loader.waitShift() : loader.clockJump();
        loader.fill(window, memory.logs().get(0), steps.query.within().counted() ? 0 : shift);
        if (steps.waits) {
            arm();
        }
    }
}
