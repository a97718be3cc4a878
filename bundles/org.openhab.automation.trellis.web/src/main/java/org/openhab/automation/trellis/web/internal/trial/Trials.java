package org.openhab.automation.trellis.web.internal.trial;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.Recording;
import org.openhab.automation.trellis.recording.Summary;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;
import org.openhab.automation.trellis.web.internal.rules.Drafts;

/** Turns a request into a trial, or into the inspection of a recording. */
public final class Trials {
    private final RuleRuntime runtime;
    private final Host host;
    private final TrialWorker worker;

    public Trials(RuleRuntime runtime, Host host, TrialWorker worker) {
        this.runtime = runtime;
        this.host = host;
        this.worker = worker;
    }

    public TrialOutcome run(Request request) throws IOException {
        try (Upload upload = Upload.receive(request)) {
            return worker.call(() -> run(upload));
        }
    }

    public Inspected inspect(Request request) throws IOException {
        try (Upload upload = Upload.receive(request)) {
            ZoneId timezone = Requests.option(upload.fields(), "xml")
                    .flatMap(xml -> compile(xml).plan())
                    .map(this::timezone)
                    .orElse(runtime.site().timezone());
            return worker.call(() -> Inspected.of(upload.inspect(timezone, new TrialLimiter(runtime)), timezone));
        }
    }

    private TrialOutcome run(Upload upload) throws IOException {
        JsonNode fields = upload.fields();
        Plan plan = Drafts.require(compile(Requests.text(fields, "xml")));
        // A saved text with a mistake leaves nothing to compare with.
        Plan saved = Requests.option(fields, "against")
                .flatMap(xml -> compile(xml).plan())
                .orElse(null);
        List<Sensor> sensors = runtime.site().sensors();
        Needs needs = saved == null
                ? Needs.of(plan, sensors)
                : Needs.of(plan, sensors).and(Needs.of(saved, sensors));
        TrialLimiter throttle = new TrialLimiter(runtime);
        String source = Requests.text(fields, "source");
        if (source.equals("upload")) {
            try (Recording recording = upload.read(needs, timezone(plan), throttle)) {
                return new Trial(plan, saved, past(recording, needs), throttle).run();
            }
        }
        PastReadings archive = new PastReadings(runtime, host, needs, Requests.number(fields, "hours"));
        Optional<Past> past =
                switch (source) {
                    case "recent" -> archive.recent();
                    case "persistence" -> archive.stored();
                    default -> throw Refusal.invalid("The source must be recent, persistence or upload.");
                };
        return new Trial(
                        plan,
                        saved,
                        past.orElseThrow(
                                () -> Refusal.invalid("None of this rule set's sensors has a reading in that period.")),
                        throttle)
                .run();
    }

    private Compilation compile(String xml) {
        Site site = runtime.site();
        return RuleCompiler.compile(xml, site.timezone(), site.origin());
    }

    private ZoneId timezone(Plan plan) {
        return Objects.requireNonNullElse(
                plan.settings().timezone(), runtime.site().timezone());
    }

    private Past past(Recording recording, Needs needs) {
        Summary summary = recording.summary();
        if (summary.readings() == 0) {
            throw Refusal.invalid("The recording has nothing for these rules.\n" + String.join("\n", summary.lines()));
        }
        Site site = runtime.site();
        Map<String, Sensor> sensors = new LinkedHashMap<>();
        Stream.concat(recording.sensors().stream(), site.sensors().stream())
                .forEach(sensor -> sensors.merge(sensor.id(), sensor, Sensor::over));
        Set<String> lacking =
                summary.missing().stream().map(Summary.Missing::name).collect(Collectors.toSet());
        List<Reading> standing = Standing.sources(needs)
                .filter(lacking::contains)
                .flatMap(item -> Standing.now(host, item, summary.first()).stream())
                .toList();
        return new Past(
                new Site(site.timezone(), site.origin(), List.copyOf(sensors.values())),
                summary.first(),
                summary.last(),
                standing,
                lacking,
                summary::lines,
                recording::forEach);
    }
}
