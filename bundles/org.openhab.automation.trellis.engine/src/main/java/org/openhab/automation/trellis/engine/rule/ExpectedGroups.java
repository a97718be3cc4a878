package org.openhab.automation.trellis.engine.rule;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.value.Value;

/** Finds the groups that a rule's sensors would make, so that "why not" can speak of those that nothing has reached. */
final class ExpectedGroups {
    private ExpectedGroups() {}

    /** None, unless the rule is grouped only by zone or source. */
    static Stream<List<Value>> of(Rule rule) {
        List<Field> fields = rule.plan.groupBy();
        if (fields.isEmpty() || !List.of(Field.ZONE, Field.SOURCE).containsAll(fields)) {
            return Stream.empty();
        }
        // A child's events keep the zone of its sensors, but may have several sources.
        Collection<Outlet.Producer> producers = fields.contains(Field.SOURCE) ? membersOf(rule) : allBelow(rule);
        return producers.stream()
                .flatMap(Outlet.Producer::origins)
                .map(origin -> fields.stream()
                        .map(field -> field.equals(Field.ZONE) ? origin.zone() : origin.name())
                        .toList())
                .filter(key -> !key.contains(Value.MISSING));
    }

    private static Set<Outlet.Producer> allBelow(Rule rule) {
        Set<Outlet.Producer> found = new LinkedHashSet<>();
        Deque<Outlet.Producer> open = new ArrayDeque<>(membersOf(rule));
        while (!open.isEmpty()) {
            Outlet.Producer next = open.remove();
            if (found.add(next)) {
                open.addAll(next instanceof Rule child ? membersOf(child) : next.donors());
            }
        }
        return found;
    }

    private static List<Outlet.Producer> membersOf(Rule rule) {
        return IntStream.range(0, rule.memberCount()).mapToObj(rule::producer).toList();
    }
}
