package org.openhab.automation.trellis.runtime.internal.live;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuleStatus;

/** One rule set's counters, notices and errors. Safe for any thread. */
final class Counters {
    private static final int MAX_MISSING = 5;

    private final NoticeLog notices;
    private final Map<String, OfRule> rules = new HashMap<>();
    private long readings;
    private long dropped;
    private long events;
    private long commands;
    private @Nullable String lastError;

    private static final class OfRule {
        long events;
        long commands;

        @Nullable
        Long lastEvent;

        @Nullable
        String lastError;
    }

    Counters(String ruleSet) {
        notices = new NoticeLog("Rule set " + ruleSet);
    }

    /** A new version starts with no error, and keeps the counters of the rules that it still has. */
    synchronized void follow(Plan plan) {
        lastError = null;
        Map<String, OfRule> before = Map.copyOf(rules);
        rules.clear();
        for (ComplexEvent event : plan.events()) {
            OfRule rule = before.getOrDefault(event.id(), new OfRule());
            rule.lastError = null;
            rules.put(event.id(), rule);
        }
    }

    synchronized void reading() {
        readings++;
    }

    synchronized void event(Event event) {
        events++;
        OfRule rule = rules.get(event.id());
        if (rule != null) {
            rule.events++;
            rule.lastEvent = event.time();
        }
    }

    synchronized void command(Command command) {
        commands++;
        OfRule rule = rules.get(command.event());
        if (rule != null) {
            rule.commands++;
        }
    }

    synchronized void notice(Notice notice) {
        notices.add(notice);
        if (notice.kind() == Notice.Kind.DROPPED) {
            dropped++;
        } else if (notice.kind() == Notice.Kind.FAILED) {
            lastError = notice.message();
            OfRule rule = rules.get(notice.subject());
            if (rule != null) {
                rule.lastError = notice.message();
            }
        }
    }

    synchronized RuleSetStatus status(
            RuleSet ruleSet,
            RuleSetStatus.State state,
            @Nullable Plan plan,
            Compilation compilation,
            @Nullable Engine engine) {
        String error = compilation.errors().stream()
                .findFirst()
                .map(first -> first.summary(ruleSet.label()))
                .orElse(lastError);
        List<ComplexEvent> all = plan == null ? List.of() : plan.events();
        return new RuleSetStatus(
                ruleSet,
                state,
                plan,
                compilation.diagnostics(),
                error,
                ruleSet.dryRun() || (plan != null && plan.settings().dryRun()),
                readings,
                dropped,
                events,
                commands,
                engine == null ? 0 : engine.held(),
                all.stream().map(event -> status(event, engine)).toList(),
                notices.newestFirst());
    }

    private RuleStatus status(ComplexEvent event, @Nullable Engine engine) {
        OfRule rule = rules.getOrDefault(event.id(), new OfRule());
        List<List<String>> raised =
                engine != null && event.body() instanceof State ? List.copyOf(engine.raised(event.id())) : List.of();
        List<String> missing = engine == null ? List.of() : engine.missing(event.id(), MAX_MISSING);
        return new RuleStatus(event.id(), rule.events, rule.commands, rule.lastEvent, rule.lastError, raised, missing);
    }
}
