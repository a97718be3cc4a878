package org.openhab.automation.trellis.web.internal.sensors;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Accuracy;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.text.Durations;
import org.openhab.automation.trellis.runtime.RuleRuntime;

/** What is said of each sensor's errors: in its metadata, and in the XML of rule sets, which wins. */
final class StatedErrors {
    private final Map<String, Sensor> inMetadata = new HashMap<>();
    private final Map<String, Sensor> inXml = new HashMap<>();

    StatedErrors(RuleRuntime runtime) {
        runtime.site().sensors().forEach(sensor -> inMetadata.put(sensor.id(), sensor));
        runtime.plans().values().stream()
                .flatMap(plan -> plan.sensors().stream())
                .forEach(sensor -> inXml.merge(sensor.id(), sensor, Sensor::over));
    }

    /** By the keys of {@code <sensor>}. */
    Map<String, String> of(String id) {
        return keys(inXml.getOrDefault(id, Sensor.named(id)).over(inMetadata.getOrDefault(id, Sensor.named(id))));
    }

    /** The keys that metadata cannot change for every rule set. */
    Set<String> fixedInXml(String id) {
        return keys(inXml.getOrDefault(id, Sensor.named(id))).keySet();
    }

    private static Map<String, String> keys(Sensor sensor) {
        Accuracy accuracy = sensor.accuracy();
        Map<String, String> keys = new LinkedHashMap<>();
        put(keys, "sigma", sensor.sigma(), Values::display);
        put(keys, "bias", accuracy.bias(), Values::display);
        put(keys, "gain", accuracy.gain(), String::valueOf);
        put(keys, "offset", accuracy.offset(), Values::display);
        put(keys, "positionsigma", accuracy.positionSigma(), metres -> metres + " m");
        put(keys, "confidence", sensor.confidence(), String::valueOf);
        put(keys, "reliability", sensor.reliability(), String::valueOf);
        put(keys, "maxage", sensor.maxAge(), Durations::format);
        return keys;
    }

    private static <T> void put(Map<String, String> keys, String key, @Nullable T value, Function<T, String> text) {
        if (value != null) {
            keys.put(key, text.apply(value));
        }
    }
}
