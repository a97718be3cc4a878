package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.openhab.automation.trellis.engine.unit.Unit;

/**
 * What Trellis makes of a recording, with no rule.
 *
 * @param sources those that have a reading, in the order in which they were met
 * @param notes the assumptions and warnings, which the summary also has as sentences
 */
public record Inspection(List<Source> sources, List<Note> notes, Summary summary) {
    /**
     * @param unit that of its first number, and of the range; {@link Unit#NONE} if the file states none
     * @param example its first value that is no number
     * @param first the time of its earliest reading
     */
    public record Source(
            String name,
            Unit unit,
            long count,
            OptionalDouble min,
            OptionalDouble max,
            Optional<String> example,
            long first,
            long last) {}

    /** Reads the inputs to their ends, and keeps no reading. Interrupting the thread cancels it. */
    public static Inspection of(List<Input> inputs, ReadOptions options) throws IOException {
        Tally tally = new Tally(options::reword);
        SourceNames sources = SourceNames.all(options.limits().sources());
        Recording.readAll(inputs, options, sources, tally, reading -> {});
        return new Inspection(
                sources.used()
                        .filter(source -> source.statistics.count() > 0)
                        .map(source -> source.statistics.describe(source.name))
                        .toList(),
                tally.notes(),
                tally.summary(List.of()));
    }
}
