package org.openhab.automation.trellis.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.recording.internal.layout.ArchiveStep;

/** One Item's states as persistence gives them. */
public final class StoredStates {
    private StoredStates() {}

    /**
     * The readings, in which a row that an archive such as rrd4j has repeated at its step is no new evidence. It keeps its
     * place with a confidence of 0, so that a steady sensor does not seem silent.
     *
     * @param rows in time order
     * @param notes is told the archive's step, in a sentence, if there is one
     */
    public static List<Reading> discountRepeats(List<Reading> rows, Consumer<String> notes) {
        ArchiveStep step = new ArchiveStep();
        List<Reading> discounted = new ArrayList<>();
        for (Reading row : rows) {
            boolean repeat = step.add(row.time(), row.value());
            discounted.add(repeat ? new Reading(row.time(), row.source(), row.value(), 0) : row);
        }
        step.millis()
                .ifPresent(millis -> notes.accept(ArchiveStep.describe(
                                rows.get(0).source(), millis) + ". A repeated row was taken as no new evidence."));
        return step.millis().isPresent() ? discounted : rows;
    }
}
