package org.openhab.automation.trellis.engine.rule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.plan.EventSet;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** The groups of one rule, and the routing of each instance to the groups that see it. */
final class Groups {
    private static final int FIRST_SWEEP = 1024;

    private final Rule rule;
    private final List<Field> fields;

    /** By the one value of the key or, where there are more, by their list. */
    private final Map<Object, Group> groups = new LinkedHashMap<>();

    private final List<Group> templates = new ArrayList<>();
    private final Share share;

    /** The one group of a rule that has no group attributes. */
    private @Nullable Group only;

    private int sweepAt = FIRST_SWEEP;

    Groups(Rule rule, List<Field> fields) {
        this.rule = rule;
        this.fields = fields;
        share = new Share(rule.flow, this::sweep);
    }

    Collection<Group> all() {
        return groups.values();
    }

    @Nullable
    Group find(List<Value> key) {
        return groups.get(key.size() == 1 ? key.get(0) : key);
    }

    private Group add(List<Value> key) {
        Group group = rule.newGroup(key);
        groups.put(key.size() == 1 ? key.get(0) : key, group);
        if (group.template) {
            templates.add(group);
        }
        if (key.isEmpty()) {
            only = group;
        }
        return group;
    }

    void load(Snapshot.GroupMemory memory, Loader loader) {
        Group group = add(memory.key().stream().map(Values::decode).toList());
        group.load(memory, loader);
        share.recount(group, 1 + group.held());
    }

    void deliver(Arrivals arrivals) {
        if (only != null) {
            feed(only, arrivals);
        } else if (fields.isEmpty()) {
            feed(add(List.of()), arrivals);
        } else {
            route(arrivals);
        }
    }

    private void feed(Group group, Arrivals arrivals) {
        // Look for a near miss before and after, since a state has held longest just before the instance that ends it.
        rule.noteMiss(group);
        group.take(arrivals);
        rule.noteMiss(group);
        share.recount(group, 1 + group.held());
        if (share.exceeded() && group.held() > arrivals.size()) {
            group.shed(arrivals.size() + 1);
            share.recount(group, 1 + group.held());
            rule.notice(
                    Notice.Kind.LIMIT,
                    "forgets its oldest instances, because the rule set holds more than " + Limits.HELD
                            + ". Shorten its window.");
        }
    }

    private void route(Arrivals arrivals) {
        if (arrivals.size() == 1 && fields.size() == 1 && templates.isEmpty()) {
            Value key = rule.key(arrivals.instance(0), fields.get(0));
            Group known = groups.get(key);
            if (known != null) {
                feed(known, arrivals);
            }
            if (known != null || !(key instanceof Value.Missing || needsGroup(arrivals.marks(0)))) {
                return;
            }
        }
        if (groups.size() >= sweepAt) {
            sweep();
        }
        List<@Nullable List<Value>> keys = new ArrayList<>(arrivals.size());
        for (int i = 0; i < arrivals.size(); i++) {
            keys.add(admit(arrivals.instance(i), arrivals.marks(i)));
        }
        if (arrivals.size() == 1) {
            seeing(keys.get(0)).forEach(group -> feed(group, arrivals));
            return;
        }
        Map<Group, Arrivals> portions = new LinkedHashMap<>(4);
        for (int i = 0; i < arrivals.size(); i++) {
            for (Group group : seeing(keys.get(i))) {
                portions.computeIfAbsent(group, key -> new Arrivals()).add(arrivals.instance(i), arrivals.marks(i));
            }
        }
        portions.forEach(this::feed);
    }

    private List<Group> seeing(@Nullable List<Value> key) {
        if (key != null && key.contains(Value.MISSING)) {
            return groups.values().stream()
                    .filter(group -> covers(key, group.key))
                    .toList();
        }
        Group group = key == null ? null : find(key);
        return group == null ? List.of() : List.of(group);
    }

    /** Gives the instance's key, having made its group if one is needed; null if it is left out. */
    private @Nullable List<Value> admit(Instance instance, int memberMask) {
        List<Value> key = keyOf(instance, rule.producer(Integer.numberOfTrailingZeros(memberMask)));
        if (key == null || find(key) != null) {
            return key;
        }
        if (!needsGroup(memberMask)) {
            return key;
        }
        if (groups.size() >= Limits.GROUPS || share.exceeded()) {
            rule.notice(
                    Notice.Kind.LIMIT,
                    "has as many groups as memory allows (" + Limits.GROUPS + " in a rule, " + Limits.HELD
                            + " groups and instances in a rule set), and leaves out the instances of new ones.");
            return null;
        }
        Optional<Group> template = templateOf(key);
        Group group = add(key);
        template.ifPresent(from -> copy(from, group));
        return key;
    }

    /** The group with this key or, if there is none, a temporary one as it would begin. It serves "why not". */
    Group findOrImagine(List<Value> key) {
        Group group = find(key);
        if (group != null) {
            return group;
        }
        Group imagined = rule.newGroup(key);
        // A state or a pattern that waits would set a timer, so only queues are filled.
        templateOf(key)
                .filter(template -> rule.plan.body() instanceof EventSet)
                .ifPresent(from -> copy(from, imagined));
        return imagined;
    }

    private Optional<Group> templateOf(List<Value> key) {
        return templates.stream()
                .filter(candidate -> covers(candidate.key, key))
                .min(Comparator.comparingInt(candidate -> Collections.frequency(candidate.key, Value.MISSING)));
    }

    private static void copy(Group from, Group to) {
        Copier copier = new Copier();
        to.load(from.save(copier), copier);
    }

    /**
     * The instance's group key. An attribute that this member can never have stays missing, and so matches every group.
     * Null if the instance lacks an attribute that it should have.
     */
    private @Nullable List<Value> keyOf(Instance instance, Outlet.Producer member) {
        Value[] key = new Value[fields.size()];
        boolean shared = false;
        for (int i = 0; i < key.length; i++) {
            key[i] = rule.key(instance, fields.get(i));
            if (key[i] instanceof Value.Missing) {
                if (member.offers(fields.get(i))) {
                    rule.notice(
                            Notice.Kind.LEFT_OUT,
                            "left out " + instance.id() + " from " + String.join(", ", instance.sources())
                                    + ", which has no " + fields.get(i).name() + " to group by.");
                    return null;
                }
                shared = true;
            }
        }
        if (shared && fields.contains(Field.SOURCE)) {
            key[fields.indexOf(Field.SOURCE)] = Value.MISSING;
        }
        return List.of(key);
    }

    /** Whether the key agrees with the partial one wherever that has a value. */
    static boolean covers(List<Value> partial, List<Value> key) {
        return IntStream.range(0, key.size())
                .allMatch(i -> partial.get(i) instanceof Value.Missing
                        || partial.get(i).equals(key.get(i)));
    }

    private boolean needsGroup(int memberMask) {
        return rule.starts(memberMask) || sharesMembers();
    }

    /**
     * Whether some member lacks a group attribute, and so is seen by every group. Even an empty group must then be
     * kept, or it would miss that member's next instances.
     */
    private boolean sharesMembers() {
        for (int member = 0; member < rule.memberCount(); member++) {
            for (Field field : fields) {
                if (!rule.producer(member).offers(field)) {
                    return true;
                }
            }
        }
        return false;
    }

    /**
     * Empties expired windows and drops idle groups. It runs each time the number of groups has doubled, so its
     * amortised cost is O(1) for a group.
     */
    void sweep() {
        boolean droppable = !fields.isEmpty() && !sharesMembers();
        groups.values().removeIf(group -> {
            boolean dropped = group.idle() && droppable && !group.template;
            share.recount(group, dropped ? 0 : 1 + group.held());
            return dropped;
        });
        sweepAt = Math.max(FIRST_SWEEP, 2 * groups.size());
    }
}
