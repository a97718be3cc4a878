package org.openhab.automation.trellis.engine.rule;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/**
 * Notes which group got the latest event of each member that is not grouped as its rule is. Such an event is keyed by
 * whatever its attributes happen to be, and "why not" must tell the other groups where it went.
 */
final class StrayMembers {
    private final Rule rule;
    private final List<Field> fields;
    private final Map<Integer, List<Value>> latestKeys = new HashMap<>();

    /** The mask of those members. */
    private int members;

    /** The rule's members must have been connected. */
    StrayMembers(Rule rule) {
        this.rule = rule;
        fields = rule.plan.groupBy();
        for (int member = 0; !fields.isEmpty() && member < rule.memberCount(); member++) {
            Outlet.Producer producer = rule.producer(member);
            boolean alike =
                    producer instanceof Rule child && child.plan.groupBy().containsAll(fields);
            members |= producer.level() > 0 && !alike ? 1 << member : 0;
        }
    }

    void note(Instance instance, int memberMask) {
        for (int left = memberMask & members; left != 0; left &= left - 1) {
            latestKeys.put(
                    Integer.numberOfTrailingZeros(left),
                    fields.stream().map(field -> rule.key(instance, field)).toList());
        }
    }

    /** A sentence for a group that lacks the member, if that went elsewhere. */
    Optional<String> whereItWent(int member, List<Value> key) {
        return Optional.ofNullable(latestKeys.get(member))
                .filter(latest -> !latest.equals(key) && !latest.contains(Value.MISSING))
                .map(latest -> "The latest " + rule.plan.body().memberTypes().get(member) + " went to another group, "
                        + latest.stream().map(Values::display).collect(Collectors.joining("/", "\"", "\""))
                        + ", because that is its "
                        + fields.stream().map(Field::name).collect(Collectors.joining(" and ")) + ".");
    }
}
