package org.openhab.automation.trellis.web.internal.rules;

import java.time.ZoneId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.status.NoticeCount;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuleStatus;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.StoredRuleSet;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.http.Role;

/** What every view needs: the time, who is asking, and how each rule set is doing. */
public final class Overview {
    private static final int MAX_NOTICES = 20;
    private static final int MAX_RAISED = 20;
    private static final int MAX_MISSING = 20;

    private final RuleRuntime runtime;
    private final Host host;

    public Overview(RuleRuntime runtime, Host host) {
        this.runtime = runtime;
        this.host = host;
    }

    public record Summary(
            String now,
            String timezone,
            boolean administrator,
            boolean persistence,
            boolean started,
            @Nullable String standingDown,
            long dropped,
            List<NoticeView> notices,
            List<RuleSetView> ruleSets) {}

    public record RuleSetView(
            String id,
            String name,
            @Nullable String file,
            boolean editable,
            boolean enabled,
            String revision,
            String state,
            List<String> missing,
            @Nullable Activity activity) {}

    public record Activity(
            @Nullable String timezone,
            @Nullable String lastError,
            boolean dryRun,
            long readings,
            long dropped,
            long events,
            long commands,
            List<RuleView> rules,
            List<NoticeView> notices) {}

    public record RuleView(
            String id,
            long events,
            long commands,
            @Nullable String lastEvent,
            @Nullable String lastError,
            int raised,
            List<String> raisedGroups,
            List<String> missing) {}

    public record NoticeView(String subject, String message, String time, long count) {}

    public Summary get(Request request) {
        RuntimeStatus status = runtime.status();
        Map<String, RuleSetStatus> running = new HashMap<>();
        runtime.ruleSets().forEach(each -> running.put(each.ruleSet().id(), each));
        Site site = runtime.site();
        Set<String> names = Slots.names(host.items(), site);
        return new Summary(
                Json.time(runtime.now()),
                site.timezone().getId(),
                request.role().includes(Role.ADMINISTRATOR),
                host.persistence().isPresent(),
                status.started(),
                status.standingDown(),
                status.dropped(),
                notices(status.notices()),
                host.ruleSets().all().stream()
                        .sorted(Comparator.comparing(StoredRuleSet::name, String.CASE_INSENSITIVE_ORDER))
                        .map(stored -> view(stored, running.get(stored.id()), names))
                        .toList());
    }

    private static RuleSetView view(StoredRuleSet stored, @Nullable RuleSetStatus status, Set<String> names) {
        RuleSetStatus.State state = status == null ? RuleSetStatus.State.WAITING : status.state();
        return new RuleSetView(
                stored.id(),
                stored.name(),
                stored.file(),
                stored.editable(),
                stored.enabled(),
                stored.revision(),
                (stored.enabled() ? state : RuleSetStatus.State.DISABLED).name().toLowerCase(Locale.ROOT),
                status == null || status.plan() == null ? List.of() : missing(status.plan(), names),
                status == null ? null : activity(status));
    }

    private static List<String> missing(Plan plan, Set<String> names) {
        return Slots.of(plan).stream()
                .filter(slot -> !slot.isAmong(names))
                .map(ItemSlot::name)
                .limit(MAX_MISSING)
                .toList();
    }

    private static Activity activity(RuleSetStatus status) {
        return new Activity(
                Optional.ofNullable(status.plan())
                        .map(plan -> plan.settings().timezone())
                        .map(ZoneId::getId)
                        .orElse(null),
                status.lastError(),
                status.dryRun(),
                status.readings(),
                status.dropped(),
                status.events(),
                status.commands(),
                status.rules().stream().map(Overview::rule).toList(),
                notices(status.notices()));
    }

    private static RuleView rule(RuleStatus rule) {
        return new RuleView(
                rule.id(),
                rule.events(),
                rule.commands(),
                rule.lastEvent() == null ? null : Json.time(rule.lastEvent()),
                rule.lastError(),
                rule.raised().size(),
                rule.raised().stream()
                        .limit(MAX_RAISED)
                        .map(group -> String.join("/", group))
                        .toList(),
                rule.missing());
    }

    private static List<NoticeView> notices(List<NoticeCount> notices) {
        return notices.stream()
                .limit(MAX_NOTICES)
                .map(each -> new NoticeView(
                        each.latest().subject(),
                        each.latest().message(),
                        Json.time(each.latest().time()),
                        each.count()))
                .toList();
    }
}
