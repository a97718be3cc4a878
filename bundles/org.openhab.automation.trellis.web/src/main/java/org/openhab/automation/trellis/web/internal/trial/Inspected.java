package org.openhab.automation.trellis.web.internal.trial;

import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.Inspection;
import org.openhab.automation.trellis.recording.Note;
import org.openhab.automation.trellis.recording.Summary;

/**
 * What Trellis makes of uploaded files, as {@code trellis inspect} shows it. Times are milliseconds since 1970 UTC.
 *
 * @param sources the first of them
 */
public record Inspected(
        String timezone,
        List<Summary.File> files,
        int sourceCount,
        List<Source> sources,
        List<String> warnings,
        List<String> assumptions) {
    private static final int MAX_SOURCES = 200;

    /** @param example its first value that is no number */
    public record Source(
            String name,
            String unit,
            long count,
            @Nullable Double min,
            @Nullable Double max,
            @Nullable String example,
            long first,
            long last) {
        static Source of(Inspection.Source source) {
            return new Source(
                    source.name(),
                    source.unit().label(),
                    source.count(),
                    source.min().isPresent() ? source.min().getAsDouble() : null,
                    source.max().isPresent() ? source.max().getAsDouble() : null,
                    source.example().orElse(null),
                    source.first(),
                    source.last());
        }
    }

    static Inspected of(Inspection inspection, ZoneId timezone) {
        return new Inspected(
                timezone.getId(),
                inspection.summary().files(),
                inspection.sources().size(),
                inspection.sources().stream().limit(MAX_SOURCES).map(Source::of).toList(),
                Stream.concat(
                                inspection.notes().stream().filter(Note::warning),
                                inspection.summary().problems().stream())
                        .map(Object::toString)
                        .toList(),
                inspection.notes().stream()
                        .filter(note -> !note.warning())
                        .map(Note::toString)
                        .toList());
    }
}
