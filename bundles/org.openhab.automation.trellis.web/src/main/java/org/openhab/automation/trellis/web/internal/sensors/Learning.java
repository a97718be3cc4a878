package org.openhab.automation.trellis.web.internal.sensors;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.recording.learn.Learner;
import org.openhab.automation.trellis.recording.learn.Lesson;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;
import org.openhab.automation.trellis.web.internal.trial.Past;
import org.openhab.automation.trellis.web.internal.trial.PastReadings;
import org.openhab.automation.trellis.web.internal.trial.TrialWorker;

/** Learns a sensor's errors from the host's history, as {@code trellis learn} does from a recording, and states them. */
public final class Learning {
    private static final Set<String> LEARNT =
            Set.of("sigma", "bias", "gain", "offset", "positionsigma", "confidence", "maxage");

    private final RuleRuntime runtime;
    private final Host host;
    private final TrialWorker worker;

    public Learning(RuleRuntime runtime, Host host, TrialWorker worker) {
        this.runtime = runtime;
        this.host = host;
        this.worker = worker;
    }

    /** @param fixedInXml those of the keys that a rule set's XML gives, and that metadata therefore cannot change */
    public record Learnt(Map<String, String> keys, List<String> notes, List<String> fixedInXml) {}

    public Learnt learn(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        String item = Requests.text(body, "item");
        Optional<String> reference = Requests.option(body, "reference");
        Set<String> sources = Stream.concat(Stream.of(item), reference.stream()).collect(Collectors.toSet());
        PastReadings archive = new PastReadings(
                runtime, host, new Needs(sources, Set.of(), Set.of(), Set.of()), Requests.number(body, "hours"));
        return worker.call(() -> {
            Past past = archive.best().orElseThrow(() -> Refusal.invalid(item + " has no reading in that period."));
            Learner learner = new Learner(past.site().timezone());
            past.readings().forEach(reading -> {
                // A row that an archive has repeated would pass for a stuck sensor.
                if (reading.confidence() != 0) {
                    learner.add(reading);
                }
            });
            Lesson lesson = learner.learn(List.of(item), reference.orElse(null)).get(0);
            Set<String> fixed = new StatedErrors(runtime).fixedInXml(item);
            return new Learnt(
                    lesson.keys(),
                    Stream.concat(lesson.notes().stream(), past.notes().get().stream())
                            .toList(),
                    lesson.keys().keySet().stream().filter(fixed::contains).toList());
        });
    }

    /** Writes errors into an Item's metadata, and keeps its other keys. */
    public Object apply(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        String item = Requests.text(body, "item");
        Map<String, String> keys = new HashMap<>();
        body.path("keys").fieldNames().forEachRemaining(key -> keys.put(key, Requests.text(body.get("keys"), key)));
        if (keys.isEmpty() || !LEARNT.containsAll(keys.keySet())) {
            throw Refusal.invalid(
                    "The field 'keys' must have some of " + String.join(", ", new TreeSet<>(LEARNT)) + ".");
        }
        List<String> problems = SensorKeys.read(item, keys).problems();
        if (!problems.isEmpty()) {
            throw Refusal.invalid(String.join(" ", problems));
        }
        host.describe(item, keys, Set.of());
        return Map.of();
    }
}
