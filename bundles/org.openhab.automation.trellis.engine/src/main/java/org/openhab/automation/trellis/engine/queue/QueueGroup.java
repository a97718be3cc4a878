package org.openhab.automation.trellis.engine.queue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.miss.Nearness;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Solver;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventSet;
import org.openhab.automation.trellis.engine.rule.Arrivals;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;

/** The queues of one group. */
final class QueueGroup extends Group {
    /** The least work budget of one event, however many a tick makes. */
    private static final long LEAST_STEPS = 2_000;

    private final QueueRule rule;
    private final MemberQueue[] queues;
    private final Fired fired = new Fired();
    private long nextStamp;

    /** A combination that passed, with the picks of the members that it uses. */
    private record Passed(Combination combination, Pick[] picks, List<Value> aggregates) {}

    QueueGroup(QueueRule rule, List<Value> key) {
        super(key);
        this.rule = rule;
        queues = rule.newQueues();
    }

    @Override
    protected void take(Arrivals arrivals) {
        Combiner combiner = new Combiner(rule, queues, rule.occasion(key));
        long firstStamp = nextStamp;
        for (int i = 0; i < arrivals.size(); i++) {
            for (int memberMask = arrivals.marks(i); memberMask != 0; memberMask &= memberMask - 1) {
                queues[Integer.numberOfTrailingZeros(memberMask)].add(arrivals.instance(i), nextStamp, combiner);
            }
            nextStamp++;
        }
        applyWindows();
        if (template) {
            return;
        }
        List<Passed> passed = new ArrayList<>(1);
        combiner.forEach(rule.onlyFresh ? firstStamp : 0, () -> judge(combiner, passed));
        if (!passed.isEmpty()) {
            long steps = Math.max(LEAST_STEPS, budget() / passed.size());
            passed.removeIf(candidate -> !emit(candidate, combiner.occasion(), steps));
            consume(passed, combiner);
            fired.forgetGone(queues);
        }
    }

    private void applyWindows() {
        for (int member = 0; member < queues.length; member++) {
            queues[member].applyWindows(rule.since(member));
            if (queues[member].log.size() > Limits.WINDOW) {
                queues[member].removeOldest(rule.excess(queues[member].log));
            }
        }
    }

    private void judge(Combiner combiner, List<Passed> passed) {
        List<Integer> ways = rule.judge(combiner);
        int used = 0;
        for (int way : ways) {
            used |= way;
        }
        if (used == 0) {
            return;
        }
        Pick[] picks = new Pick[queues.length];
        List<List<Instance>> members = new ArrayList<>(picks.length);
        for (int member = 0; member < picks.length; member++) {
            picks[member] = (used >> member & 1) != 0 ? combiner.pick(member) : Pick.NOTHING;
            members.add(picks[member].instances());
        }
        if (rule.onlyFresh || fired.add(picks)) {
            List<Value> aggregates = new ArrayList<>(rule.noted.size());
            rule.noted.forEach(aggregate -> aggregates.add(combiner.aggregate(aggregate)));
            passed.add(new Passed(new Combination(rule.set, members, ways), picks, aggregates));
        }
    }

    private boolean emit(Passed candidate, Occasion occasion, long steps) {
        Combination combination = candidate.combination();
        Bounds whole = combination.certain() ? Bounds.exactly(1) : solved(solve(combination.lineage(), steps));
        if (!rule.possible(whole)) {
            fired.remove(candidate.picks());
            return false;
        }
        Bounds bounds = rule.sufficient(whole, combination::ranked);
        rule.emit(new QueueEvent(occasion, bounds, combination, rule.noted, candidate.aggregates()));
        return true;
    }

    private static Bounds solve(Lineage lineage, long steps) {
        return Solver.solve(expansion -> lineage, steps);
    }

    private void consume(List<Passed> emitted, Combiner scope) {
        for (int member = 0; member < queues.length; member++) {
            EventSet.Consume strategy = rule.member(member).consume();
            if (strategy == EventSet.Consume.RESERVE) {
                continue;
            }
            SortedSet<Long> used = new TreeSet<>();
            for (Passed event : emitted) {
                Pick pick = event.picks()[member];
                if (pick != Pick.NOTHING) {
                    used.add(pick.last());
                }
                if (strategy == EventSet.Consume.REMOVE_ONE && pick.instances().size() > 1) {
                    addStamps(queues[member].log, pick, used);
                }
            }
            if (!used.isEmpty()) {
                queues[member].consume(used, scope);
            }
        }
    }

    private static void addStamps(Log log, Pick pick, Set<Long> stamps) {
        int next = 0;
        for (int i = 0; i < log.size() && next < pick.instances().size(); i++) {
            if (log.get(i) == pick.instances().get(next)) {
                stamps.add(log.stamp(i));
                next++;
            }
        }
    }

    @Override
    protected boolean idle() {
        applyWindows();
        return held() == 0;
    }

    @Override
    protected int held() {
        int held = 0;
        for (MemberQueue queue : queues) {
            held += queue.log.weight();
        }
        return held;
    }

    @Override
    protected void shed(int count) {
        MemberQueue longest = Collections.max(List.of(queues), Comparator.comparingInt(queue -> queue.log.size()));
        longest.removeOldest(Math.max(0, Math.min(count * queues.length, longest.log.size() - 1)));
    }

    @Override
    protected double nearness() {
        applyWindows();
        double present = IntStream.range(0, queues.length)
                .mapToDouble(member -> Math.min(
                        1, (double) queues[member].count() / rule.member(member).atLeast()))
                .average()
                .orElse(0);
        if (present < 1) {
            return present / 2;
        }
        Combiner usual = usualCombination();
        return Nearness.lastHurdle(rule.set.conditions().stream()
                .mapToDouble(condition -> Nearness.of(condition.expr(), usual))
                .average()
                .orElse(1));
    }

    private Combiner usualCombination() {
        Combiner usual = new Combiner(rule, queues, rule.occasion(key));
        usual.chooseUsual();
        return usual;
    }

    @Override
    protected List<String> whyNot() {
        applyWindows();
        Combiner usual = usualCombination();
        List<String> reasons = new ArrayList<>();
        int absent = 0;
        for (int member = 0; member < queues.length; member++) {
            if (usual.pick(member) == Pick.NOTHING) {
                absent |= 1 << member;
                reasons.add(rule.lacking(member, key, shortfall(member)));
            }
        }
        for (Condition condition : rule.set.conditions()) {
            if ((Mentions.of(condition.expr()) & absent) == 0
                    && !condition.expr().test(usual)) {
                reasons.add(Wording.failure(condition, usual));
            }
        }
        return reasons.isEmpty()
                ? List.of("It has all that it needs, and fires again with the next reading or event that counts.")
                : reasons;
    }

    private String shortfall(int index) {
        EventSet.Member member = rule.member(index);
        Field distinct = member.distinct();
        int count = queues[index].count();
        if (count == 0) {
            return "It waits for " + member.name() + ".";
        }
        return count >= member.atLeast()
                ? "It waits for one more " + member.name() + ", since its other members have taken those that came."
                : "It has " + member.name()
                        + (distinct == null
                                ? " " + Wording.count(count, "time")
                                : " from " + Wording.count(count, distinct.name()))
                        + ", and needs " + member.atLeast() + ".";
    }

    @Override
    protected Snapshot.GroupMemory save(Saver saver) {
        List<Snapshot.LogMemory> logs =
                Arrays.stream(queues).map(queue -> saver.log(queue.log)).toList();
        return new Snapshot.GroupMemory(
                Saver.encode(key), logs, new Snapshot.QueueMemory(nextStamp, fired.save(queues)), null);
    }

    @Override
    protected void load(Snapshot.GroupMemory memory, Loader loader) {
        Combiner scope = new Combiner(rule, queues, rule.occasion(key));
        for (int member = 0; member < queues.length; member++) {
            Snapshot.LogMemory log = memory.logs().get(member);
            Slice instances = loader.slice(log.instances());
            for (int i = 0; i < instances.size(); i++) {
                queues[member].add(instances.get(i), log.stamps()[i], scope);
            }
        }
        Snapshot.QueueMemory saved = Objects.requireNonNull(memory.queues());
        nextStamp = saved.nextStamp();
        fired.load(saved.fired());
    }
}
