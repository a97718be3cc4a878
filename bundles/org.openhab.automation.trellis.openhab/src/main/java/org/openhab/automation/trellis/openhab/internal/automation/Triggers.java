package org.openhab.automation.trellis.openhab.internal.automation;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.core.automation.RuleManager;
import org.openhab.core.automation.RuleRegistry;
import org.openhab.core.automation.RuleStatus;
import org.openhab.core.automation.RuleStatusDetail;

/** Hands each event to the triggers that wait for it. */
public final class Triggers implements Subscriber {
    private final RuleRuntime runtime;
    private final Predicate<String> dryRun;
    private final Map<EventName, List<EventTrigger>> byEvent = new ConcurrentHashMap<>();

    /** The predicate tells whether a rule set's own switch is set to dry run. */
    public Triggers(RuleRuntime runtime, Predicate<String> dryRun) {
        this.runtime = runtime;
        this.dryRun = dryRun;
    }

    @Override
    public void event(long id, String ruleSet, Event event) {
        for (EventTrigger trigger : byEvent.getOrDefault(new EventName(ruleSet, event.id()), List.of())) {
            trigger.offer(event, () -> EventOutputs.of(id, ruleSet, isDryRun(ruleSet), event));
        }
    }

    /** A sentence for each trigger that misses events. */
    public List<String> problems() {
        return byEvent.values().stream()
                .flatMap(List::stream)
                .flatMap(trigger -> trigger.problems(trigger.name().in(runtime)).stream())
                .sorted()
                .toList();
    }

    /** Whether no rule still waits for openHAB to give it the handler of a Trellis trigger. */
    public static boolean attached(RuleRegistry rules, RuleManager manager) {
        return rules.getAll().stream()
                .filter(rule -> rule.getTriggers().stream()
                        .anyMatch(trigger -> ModuleHandlers.TYPES.contains(trigger.getTypeUID())))
                .map(rule -> manager.getStatusInfo(rule.getUID()))
                .allMatch(info -> info == null
                        || info.getStatus() == RuleStatus.IDLE
                        || info.getStatus() == RuleStatus.RUNNING
                        || info.getStatusDetail() == RuleStatusDetail.DISABLED);
    }

    void add(EventTrigger trigger) {
        byEvent.merge(trigger.name(), List.of(trigger), (old, added) -> Stream.concat(old.stream(), added.stream())
                .distinct()
                .toList());
    }

    void remove(EventTrigger trigger) {
        byEvent.computeIfPresent(trigger.name(), (name, old) -> {
            List<EventTrigger> rest =
                    old.stream().filter(each -> each != trigger).toList();
            return rest.isEmpty() ? null : rest;
        });
    }

    private boolean isDryRun(String ruleSet) {
        Plan plan = runtime.plans().get(ruleSet);
        return dryRun.test(ruleSet) || (plan != null && plan.settings().dryRun());
    }
}
