package org.openhab.automation.trellis.recording.learn;

import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Reading;

/** Collects readings, and learns from them how far their sensors can be trusted. */
public final class Learner {
    /** The most readings that one learner holds. */
    public static final int MOST_READINGS = 5_000_000;

    /** The most sensors that are compared with their median. */
    private static final int MOST_COMPARED = 100;

    /** With fewer readings than this, a standard deviation is uncertain by more than about an eighth. */
    private static final int FEWEST = 60;

    private final ZoneId zone;
    private final Map<String, SourceHistory> histories = new HashMap<>();
    private int readings;

    /** @param zone the one in which notes give their dates */
    public Learner(ZoneId zone) {
        this.zone = zone;
    }

    /**
     * Takes a reading as it was reported, before any gain or offset. Each source's must come in time order.
     *
     * @throws IllegalArgumentException past {@link #MOST_READINGS}
     */
    public void add(Reading reading) {
        if (++readings > MOST_READINGS) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "There are more than the limit of %,d readings to learn from. Take fewer sensors or a shorter time.",
                    MOST_READINGS));
        }
        histories
                .computeIfAbsent(reading.source(), source -> new SourceHistory())
                .add(reading);
    }

    /**
     * One lesson for each sensor, in order.
     *
     * @param reference the source that is taken as the truth; without one, the median of three or more sensors is
     */
    public List<Lesson> learn(List<String> sensors, @Nullable String reference) {
        Map<String, ScreenedSeries> series = new HashMap<>();
        Stream.concat(sensors.stream(), Stream.ofNullable(reference))
                .forEach(
                        name -> series.computeIfAbsent(name, key -> history(key).series()));
        return sensors.stream()
                .distinct()
                .map(sensor -> {
                    LessonDraft findings = new LessonDraft(zone);
                    SourceHistory history = history(sensor);
                    if (history.size() < FEWEST) {
                        findings.note(
                                "Too little data: it has %,d readings, and any figure needs %d.",
                                history.size(), FEWEST);
                    } else {
                        history.describeTiming(findings);
                        history.track().ifPresent(track -> track.describe(findings));
                        describeNumbers(sensor, series, reference, findings);
                    }
                    return findings.lesson(sensor);
                })
                .toList();
    }

    private SourceHistory history(String source) {
        return histories.getOrDefault(source, new SourceHistory());
    }

    private static void describeNumbers(
            String sensor, Map<String, ScreenedSeries> all, @Nullable String reference, LessonDraft findings) {
        ScreenedSeries own = Objects.requireNonNull(all.get(sensor));
        if (own.size() == 0) {
            return;
        }
        own.describeFaults(findings);
        List<ScreenedSeries> others = new TreeMap<>(all)
                .entrySet().stream()
                        .filter(other -> !other.getKey().equals(sensor)
                                && other.getValue().comparesWith(own))
                        .filter(other -> reference == null || other.getKey().equals(reference))
                        .map(Map.Entry::getValue)
                        .toList();
        boolean calibrated = false;
        if (sensor.equals(reference)) {
            findings.leaveOut(Calibration.KEYS, "it is the reference");
        } else if (reference != null && others.isEmpty()) {
            findings.leaveOut(
                    Calibration.KEYS, "the reference " + reference + " has no numbers in a unit like the sensor's");
        } else if (reference != null) {
            calibrated = new Calibration(Pairs.of(own, others), "the reference " + reference).describe(findings);
        } else if (others.size() < 2 || others.size() >= MOST_COMPARED) {
            findings.leaveOut(
                    Calibration.KEYS,
                    "that needs a reference, or from 3 to " + MOST_COMPARED + " sensors that hang together");
        } else {
            calibrated = new Calibration(Pairs.of(own, others), "the median of " + (others.size() + 1) + " sensors")
                    .describe(findings);
        }
        if (!calibrated) {
            own.describeNoise(FEWEST, findings);
        }
    }
}
