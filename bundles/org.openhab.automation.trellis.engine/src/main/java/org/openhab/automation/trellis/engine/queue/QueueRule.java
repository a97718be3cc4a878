package org.openhab.automation.trellis.engine.queue;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventSet;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Group;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/** A rule with an {@code <eventset>}, and what its groups need to know of it. */
public final class QueueRule extends Rule {
    final EventSet set;

    /** The continuous members, one bit each. */
    final int continuous;

    /** The aggregates that the constructor function reads, which are noted at detection. */
    final List<Expr.Aggregate> noted;

    /**
     * Whether a combination of old instances is sure to have been judged before, with the result that it would have
     * now. Then only those with a new instance are formed, and none has to be remembered as fired.
     */
    final boolean onlyFresh;

    private final int[] rivals;
    private final int[] mentions;
    private final List<List<Expr.Aggregate>> kept;
    private final List<Integer> everyMember;

    /** For each member with {@code since}, the latest such time and the next. */
    private final Span[] days;

    public QueueRule(ComplexEvent plan, EventSet set, Flow flow) {
        super(plan, flow);
        this.set = set;
        int size = set.members().size();
        continuous = members(member -> member(member).use() == EventSet.Use.CONTINUOUS);
        rivals = IntStream.range(0, size)
                .map(later -> members(member -> member < later
                        && member(member).type().equals(member(later).type())))
                .toArray();
        mentions = set.conditions().stream()
                .mapToInt(condition -> Mentions.of(condition.expr()))
                .toArray();
        everyMember = List.of(members(member -> true));
        List<Expr.Aggregate> aggregates = incremental(plan.expressions());
        kept = IntStream.range(0, size)
                .mapToObj(member -> aggregates.stream()
                        .filter(aggregate -> aggregate.member() == member)
                        .toList())
                .toList();
        noted = incremental(plan.assignments().stream().map(Assignment::expr));
        onlyFresh = !set.disjunction() && timeless() && members(member -> !changesOnlyByArrival(member)) == 0;
        days = new Span[size];
        Arrays.fill(days, new Span(0, Long.MIN_VALUE));
    }

    private int members(IntPredicate which) {
        return IntStream.range(0, set.members().size())
                .filter(which)
                .map(member -> 1 << member)
                .reduce(0, (a, b) -> a | b);
    }

    private List<Expr.Aggregate> incremental(Stream<Expr> expressions) {
        return expressions
                .flatMap(Expr::parts)
                .flatMap(part -> part instanceof Expr.Aggregate aggregate ? Stream.of(aggregate) : Stream.empty())
                .filter(aggregate -> member(aggregate.member()).use() == EventSet.Use.CUMULATIVE)
                .filter(Mentions::selfContained)
                .distinct()
                .toList();
    }

    private boolean timeless() {
        return set.conditions().stream()
                .flatMap(condition -> condition.expr().parts())
                .noneMatch(part -> part instanceof Expr.Holds
                        || part instanceof Input
                        || part instanceof Expr.Aggregate
                        || (part instanceof Expr.Attribute attribute && attribute.member() == Scope.SELF));
    }

    private boolean changesOnlyByArrival(int index) {
        return rivals[index] == 0 && (length(index) == 1 || member(index).use() == EventSet.Use.CONTINUOUS);
    }

    /** How many instances a member's queue keeps: just one, whatever its windows, if only the newest can ever be used. */
    private long length(int index) {
        EventSet.Member member = member(index);
        boolean newest = member.use() == EventSet.Use.RECENT && member.consume() != EventSet.Consume.REMOVE_ONE;
        return newest && rivals[index] == 0 ? 1 : member.lengthWindow();
    }

    EventSet.Member member(int index) {
        return set.members().get(index);
    }

    /** The earlier members of the same type. */
    int rivals(int member) {
        return rivals[member];
    }

    MemberQueue[] newQueues() {
        MemberQueue[] queues = new MemberQueue[rivals.length];
        Arrays.setAll(queues, member -> new MemberQueue(member, member(member), length(member), kept.get(member)));
        return queues;
    }

    /** The earliest time of detection that a member's windows keep now. */
    long since(int index) {
        EventSet.Member member = member(index);
        long now = flow.time();
        long since = member.timeWindow() == EventSet.UNLIMITED ? Long.MIN_VALUE : now - member.timeWindow();
        LocalTime daily = member.since();
        if (daily == null) {
            return since;
        }
        if (now >= days[index].end()) {
            LocalDate today = LocalDate.ofInstant(
                    Instant.ofEpochMilli(now), flow.surroundings().timezone());
            LocalDate day = at(today, daily) <= now ? today : today.minusDays(1);
            days[index] = new Span(at(day, daily), at(day.plusDays(1), daily));
        }
        return Math.max(since, days[index].begin());
    }

    private long at(LocalDate day, LocalTime time) {
        return day.atTime(time)
                .atZone(flow.surroundings().timezone())
                .toInstant()
                .toEpochMilli();
    }

    /** The members of each way in which the current combination is true, one bit each; none if it fails. */
    List<Integer> judge(Combiner combination) {
        List<Condition> conditions = set.conditions();
        if (!set.disjunction()) {
            for (Condition condition : conditions) {
                if (!condition.expr().test(combination)) {
                    return List.of();
                }
            }
            return everyMember;
        }
        int present = members(member -> combination.pick(member) != Pick.NOTHING);
        return IntStream.range(0, mentions.length)
                .filter(i -> (mentions[i] & ~present) == 0
                        && conditions.get(i).expr().test(combination))
                .mapToObj(i -> mentions[i] == 0 ? present : mentions[i])
                .distinct()
                .toList();
    }

    @Override
    protected Group newGroup(List<Value> key) {
        return new QueueGroup(this, key);
    }

    @Override
    public Tables.Basis save(Detection event, Saver saver) {
        Combination combination = ((QueueEvent) event).combination;
        List<Tables.Stretch> members = combination.members().stream()
                .map(member -> saver.stretch(Slice.of(member)))
                .toList();
        return new Tables.Basis(members, combination.ways(), null, null);
    }

    @Override
    public Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader) {
        List<List<Instance>> members =
                basis.instances().stream().<List<Instance>>map(loader::slice).toList();
        return new QueueEvent(occasion, bounds, new Combination(set, members, basis.ways()), List.of(), List.of());
    }
}
