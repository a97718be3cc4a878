package org.openhab.automation.trellis.engine.rule;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Definition;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Log;
import org.openhab.automation.trellis.engine.instance.Mentions;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.internal.miss.NearestMisses;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** A running {@code <ce>}: it gathers the instances of a tick, and hands them to the groups that see them. */
public abstract class Rule implements Outlet.Producer {
    /**
     * Up to this level of nesting, an event's attributes are computed on demand, by recursion down to the readings.
     * Above it they are computed at once ("settled"), so that the stack stays shallow.
     */
    private static final int LAZY_LEVELS = 16;

    /** A group that holds more instances than this is not searched for a miss after each of them. */
    private static final int MOST_WATCHED = 2000;

    public final Flow flow;
    public final ComplexEvent plan;

    private final int rank;
    private final int level;
    private final Outlet outlet;
    private final List<Outlet> members;
    private final Holds holds;
    private final List<Input> inputs;

    /** The members whose position or area the rule reads. */
    private final int placed;

    private final Arrivals inbox = new Arrivals();
    private final Groups groups;
    private final StrayMembers strays;
    private Definition definition;

    /** Each group's nearest miss. Null unless misses are watched, and again once the rule has fired. */
    private @Nullable NearestMisses misses;

    private @Nullable ObjLongConsumer<List<Value>> observer;

    /** The rule's children must have been added to the flow. */
    protected Rule(ComplexEvent plan, Flow flow) {
        this.plan = plan;
        this.flow = flow;
        rank = flow.rules().size();
        definition = new Definition(plan, flow.surroundings());
        groups = new Groups(this, plan.groupBy());
        holds = new Holds(plan, flow);
        inputs = plan.inputs();
        placed = plan.expressions().mapToInt(Mentions::placed).reduce(0, (a, b) -> a | b);
        members = plan.body().memberTypes().stream().map(flow::outlet).toList();
        for (int member = 0; member < members.size(); member++) {
            members.get(member).connect(this, member);
        }
        level = 1
                + members.stream()
                        .mapToInt(member -> member.producer().level())
                        .max()
                        .orElse(0);
        outlet = flow.outlet(new EventType(plan.id(), false));
        outlet.fedBy(this);
        strays = new StrayMembers(this);
    }

    protected abstract Group newGroup(List<Value> key);

    /** What one of its events rests on. */
    public abstract Tables.Basis save(Detection event, Saver saver);

    public abstract Detection load(Occasion occasion, Bounds bounds, Tables.Basis basis, Loader loader);

    /** Whether an instance of these members would change an empty group. If not, no group is created for it. */
    protected boolean starts(int memberMask) {
        return true;
    }

    /** Whether the rule looks at this instance at all. */
    protected boolean accepts(Instance instance) {
        return true;
    }

    /** The value of one group attribute for an instance. */
    protected Value key(Instance instance, Field field) {
        return instance.key(field);
    }

    /** For a state, the keys of the groups in which it is raised, each with that group's latest instance. */
    public Map<List<Value>, Supplier<Instance>> raised() {
        return Map.of();
    }

    /** For a state, its present confidence in one group. */
    public double chance(List<Value> key) {
        return 0;
    }

    /** The keys of its groups. */
    public Collection<List<Value>> keys() {
        return groups.all().stream().map(Group::key).toList();
    }

    /** For a state, whether it is raised for another rule's group, which has this key of these attributes. */
    public final boolean holdsFor(List<Field> fields, List<Value> key) {
        return Holds.holds(this, fields, key);
    }

    /** As {@link #holdsFor}, its confidence. */
    public final double chanceFor(List<Field> fields, List<Value> key) {
        return Holds.chance(this, fields, key);
    }

    /** For a state, sets the listener that is told of each {@link #reviewed} group. */
    public final void observe(ObjLongConsumer<List<Value>> formulas) {
        observer = formulas;
    }

    /** Says that a state's confidence in a group has been worked out anew for this time. */
    public final void reviewed(List<Value> key, long time) {
        if (observer != null) {
            observer.accept(key, time);
        }
    }

    /** The sources, values and ranges that it reads. */
    public final List<Input> inputs() {
        return inputs;
    }

    public final String id() {
        return plan.id();
    }

    public final int rank() {
        return rank;
    }

    @Override
    public final int level() {
        return level;
    }

    protected final Collection<Group> groups() {
        return groups.all();
    }

    protected final Optional<Group> group(List<Value> key) {
        return Optional.ofNullable(groups.find(key));
    }

    final int memberCount() {
        return members.size();
    }

    public final Outlet.Producer producer(int member) {
        return members.get(member).producer();
    }

    @Override
    public boolean offersItself(Field field) {
        return switch (field.kind()) {
            case VALUE, ZONE, OTHER ->
                plan.groupBy().contains(field)
                        || plan.assignments().stream()
                                .anyMatch(set -> set.field().equals(field));
            default -> true;
        };
    }

    @Override
    public final Optional<String> whyQuiet() {
        return Optional.empty();
    }

    final void offer(Instance instance, int memberMask) {
        if (!accepts(instance)) {
            return;
        }
        if ((memberMask & placed) != 0 && instance instanceof Sensed && instance.point() == null) {
            notice(
                    Notice.Kind.LEFT_OUT,
                    "uses the position of " + instance.id() + ", but " + String.join(", ", instance.sources())
                            + " has none. Give the sensor x and y, or lat and lon.");
        }
        if (inbox.size() == 0) {
            flow.wake(this);
        }
        inbox.add(instance, memberMask);
        strays.note(instance, memberMask);
    }

    final void run() {
        try {
            groups.deliver(inbox);
        } catch (RuntimeException e) {
            flow.failed(id(), e);
        } finally {
            inbox.clear();
        }
    }

    /** Keeps a queue or window within {@link Limits#WINDOW}; gives how many of its oldest instances must go. */
    public final int excess(Log log) {
        if (log.size() <= Limits.WINDOW) {
            return 0;
        }
        notice(
                Notice.Kind.LIMIT,
                "forgets its oldest instances, because a window holds at most " + Limits.WINDOW + ". Shorten it.");
        return log.size() - Limits.WINDOW;
    }

    /** Reports a sentence that begins with the rule's id and goes on with this. */
    public final void notice(Notice.Kind kind, String predicate) {
        flow.notice(kind, id(), id() + " " + predicate);
    }

    public final Definition definition() {
        if (definition.surroundings() != flow.surroundings()) {
            definition = new Definition(plan, flow.surroundings());
        }
        return definition;
    }

    /** The present tick, as one group sees it. */
    public final Occasion occasion(List<Value> key) {
        if (inputs.isEmpty()) {
            return occasion(key, flow.time(), Map.of());
        }
        Occasion bare = new Occasion(definition(), key, flow.time(), flow.tick(), Set.of());
        Map<Input, Value> seen = new HashMap<>();
        inputs.forEach(input -> seen.put(input, flow.input(input, bare::groupValue)));
        return occasion(key, flow.time(), seen);
    }

    /** The present tick for one group, at a time and with inputs that the caller gives. */
    public final Occasion occasion(List<Value> key, long time, Map<Input, Value> seen) {
        return new Occasion(definition(), key, time, flow.tick(), holds.forGroup(key), seen);
    }

    /**
     * Where the rule has an epsilon, lowers the lower bound to the probability of the sufficient lineage: the likeliest
     * matches that come within epsilon of the whole.
     */
    public final Bounds sufficient(Bounds whole, Supplier<Ways> ways) {
        if (plan.epsilon() <= 0 || whole.lower() <= 0) {
            return whole;
        }
        double prefix = ways.get().sufficient(whole.upper(), plan.epsilon()).probability();
        return prefix > 0 && Bounds.reaches(prefix, whole.upper() - plan.epsilon())
                ? new Bounds(Math.min(prefix, whole.upper()), whole.upper(), whole.numerical())
                : whole;
    }

    /** Whether an event with these bounds happened at all. Reports bounds that the work budget left apart. */
    public final boolean possible(Bounds bounds) {
        if (bounds.lower() < bounds.upper()) {
            notice(
                    bounds.lower() > 0 ? Notice.Kind.LIMIT : Notice.Kind.UNDECIDED,
                    bounds.lower() > 0
                            ? "passed its work budget, so its confidence is given as a lower and an upper bound."
                            : "passed its work budget before finding a match, so whether it happened is undecided.");
        }
        return bounds.lower() > 0;
    }

    public final void emit(Detection event) {
        emit(event, outlet);
    }

    public final void emit(Detection event, Outlet through) {
        misses = null;
        settle(event);
        flow.emit(event, through);
    }

    /** Sends an event to the rules and atoms that take it, and not out of the engine. */
    public final void pass(Detection event) {
        settle(event);
        outlet.publish(event);
    }

    /** Computes the attributes of a deeply nested event now. Its members must have been settled first. */
    final void settle(Detection event) {
        if (level > LAZY_LEVELS) {
            event.settle(cause -> notice(Notice.Kind.FAILED, "left out an attribute of its event: " + cause));
        }
    }

    /** A sentence such as "It waits for Hot.", followed by the member's own account of why it has no instance. */
    public final String lacking(int member, String sentence) {
        return lacking(member, List.of(), sentence);
    }

    /** The same for one group. It speaks of that group's readings, and names any other group that got the member. */
    public final String lacking(int member, List<Value> key, String sentence) {
        Map<Field, Value> group = new HashMap<>();
        IntStream.range(0, key.size()).forEach(i -> group.put(plan.groupBy().get(i), key.get(i)));
        return sentence
                + producer(member).whyQuiet(group).map(why -> " " + why).orElse("")
                + strays.whereItWent(member, key).map(where -> " " + where).orElse("");
    }

    /** From now until its first event, it keeps each group's nearest miss, and {@link #whyNot} tells of that. */
    @Override
    public final void watchMisses() {
        misses = new NearestMisses();
        members.stream()
                .map(Outlet::producer)
                .filter(member -> !(member instanceof Rule))
                .forEach(Outlet.Producer::watchMisses);
    }

    public final boolean watchesMisses() {
        return misses != null;
    }

    final void noteMiss(Group group) {
        if (misses != null && !group.template && group.held() <= MOST_WATCHED) {
            noteMiss(group.key, group.nearness(), group::whyNot);
        }
    }

    public final void noteMiss(List<Value> key, double nearness, Supplier<List<String>> reasons) {
        if (misses != null) {
            misses.offer(key, nearness, flow.time(), reasons);
        }
    }

    /** The groups that came nearest to firing come first, if that is watched. */
    public final List<WhyNot> whyNot(int limit) {
        Map<String, WhyNot> found = new LinkedHashMap<>();
        Stream.concat(
                        Stream.ofNullable(misses)
                                .flatMap(all -> all.nearestFirst().stream())
                                .limit(limit)
                                .map(this::whyNot),
                        standings(limit).stream())
                .forEach(each -> found.putIfAbsent(each.group(), each));
        return found.values().stream().limit(limit).toList();
    }

    private WhyNot whyNot(NearestMisses.Miss miss) {
        String when = "It came nearest at " + Wording.moment(miss.time(), flow.surroundings()) + ":";
        return new WhyNot(
                name(miss.group()),
                Stream.concat(Stream.of(when), miss.reasons().stream()).toList());
    }

    /**
     * The present why-not of each group, sorted by name. If the limit cuts the list, groups that exist are preferred to
     * those that are only expected.
     */
    protected List<WhyNot> standings(int limit) {
        List<WhyNot> all = Stream.concat(
                        groups.all().stream().filter(group -> !group.template).map(Group::key), ExpectedGroups.of(this))
                .distinct()
                .limit(limit)
                .map(key -> new WhyNot(name(key), groups.findOrImagine(key).whyNot()))
                .sorted(Comparator.comparing(WhyNot::group))
                .toList();
        return all.isEmpty() ? List.of(new WhyNot("", newGroup(List.of()).whyNot())) : all;
    }

    private static String name(List<Value> key) {
        return key.stream().map(Values::display).collect(Collectors.joining("/"));
    }

    public Snapshot.RuleMemory save(Saver saver) {
        groups.sweep();
        return new Snapshot.RuleMemory(
                id(),
                plan.fingerprint(),
                groups.all().stream().map(group -> group.save(saver)).toList());
    }

    /** Whether it can go on from this memory, which a rule of its id left. */
    public boolean resumes(Snapshot.RuleMemory memory) {
        return plan.fingerprint().equals(memory.fingerprint());
    }

    public void load(Snapshot.RuleMemory memory, Loader loader) {
        memory.groups().forEach(saved -> groups.load(saved, loader));
    }
}
