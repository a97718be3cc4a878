package org.openhab.automation.trellis.openhab.internal.items;

import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.TagGroup;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;

/** Finds the names in running rule sets that are no Items. A rule that waits for a misspelt one would just stay quiet. */
public record MissingItems(ItemRegistry items, RuleRuntime runtime) {
    private static final int MAX_PER_RULE_SET = 10;

    public List<String> problems() {
        List<String> names = items.getAll().stream().map(Item::getName).toList();
        return new TreeMap<>(runtime.plans())
                .entrySet().stream()
                        .flatMap(set -> missing(set.getKey(), set.getValue()).stream()
                                .limit(MAX_PER_RULE_SET)
                                .map(name -> "Rule set %s names %s, but there is no such Item.%s"
                                        .formatted(set.getKey(), name, hint(name, set.getValue(), names))))
                        .toList();
    }

    /** The misspelt id of a value or a state is taken for the name of an Item. */
    private static String hint(String name, Plan plan, List<String> items) {
        Stream<String> ids = Stream.of(
                        plan.values().stream().filter(NamedValue::listed).map(NamedValue::id),
                        plan.events().stream().map(ComplexEvent::id),
                        plan.tagGroups().stream().map(TagGroup::id))
                .flatMap(Function.identity());
        return Suggestions.hint(
                name,
                Stream.concat(items.stream(), ids.filter(id -> !id.equals(name)))
                        .toList());
    }

    /** A source that a script has reported, and a group that has members, need not be Items. */
    private Set<String> missing(String id, Plan plan) {
        Stream<String> driven = Stream.concat(
                        plan.events().stream()
                                .flatMap(event -> event.actions().stream())
                                .map(Action::item),
                        plan.values().stream().flatMap(value -> Stream.ofNullable(value.item())))
                .filter(item -> !item.contains("${"));
        Stream<String> named = Stream.of(
                        plan.items(),
                        plan.groups(),
                        plan.itemsOrGroups(),
                        plan.actuators().names())
                .flatMap(Set::stream);
        Stream<String> above = plan.tagGroups().stream().flatMap(group -> Stream.ofNullable(group.in()));
        Set<String> missing = Stream.of(named, driven, above)
                .flatMap(Function.identity())
                .filter(name -> items.get(name) == null)
                .collect(Collectors.toCollection(TreeSet::new));
        plan.tagGroups().forEach(group -> missing.remove(group.id()));
        if (!missing.isEmpty()) {
            Stream.concat(plan.sensors().stream(), runtime.site().sensors().stream())
                    .forEach(sensor -> missing.removeAll(sensor.groups()));
            runtime.layout(id).stream()
                    .flatMap(layout -> layout.sources().stream())
                    .filter(source -> source.readings() > 0)
                    .forEach(source -> missing.remove(source.source()));
        }
        return missing;
    }
}
