package org.openhab.automation.trellis.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/**
 * What was read, and what was not.
 *
 * @param readings those kept for the rules
 * @param unused readings of sources that the rules do not use
 * @param absent cells of used sources that are blank, NULL, UNDEF or the like
 * @param dropped readings with an impossible value, confidence or position
 * @param unreadable rows, or single cells of wide rows
 * @param problems the first few dropped readings and the first few unreadable rows
 * @param notes what was assumed or looks wrong, each beginning with the file's name
 * @param first the time of the first reading, used or not; 0 if there is none
 * @param last likewise, of the last
 */
public record Summary(
        List<File> files,
        long readings,
        long unused,
        long absent,
        long dropped,
        long unreadable,
        List<Problem> problems,
        List<Missing> missing,
        List<String> notes,
        long first,
        long last) {

    public record File(String name, String layout, long rows) {}

    /** A dropped reading or an unreadable row. */
    public record Problem(String file, long line, boolean dropped, String message) {
        @Override
        public String toString() {
            return file + ":" + line + (dropped ? ": dropped: " : ": unreadable: ") + message;
        }
    }

    /**
     * A source or group that the rules need, and of which the recording has no reading.
     *
     * @param nearest the most similar name in the recording; the name itself if it is there without a valid value
     */
    public record Missing(String name, boolean group, Optional<String> nearest) {
        @Override
        public String toString() {
            String need = "The rules need " + (group ? "the group " : "") + BadCell.quote(name);
            if (group) {
                return need + ", but no sensor is in it.";
            }
            return nearest.equals(Optional.of(name))
                    ? need + ", but the recording has no valid value of it."
                    : need + ", but the recording lacks it."
                            + nearest.map(other -> " The nearest name is " + BadCell.quote(other) + ".")
                                    .orElse("");
        }
    }

    /** Whether there is no reading at all, used or not. */
    public boolean isEmpty() {
        return readings + unused == 0;
    }

    /** All of it in sentences. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        files.forEach(file ->
                lines.add("Read " + count(file.rows(), "row") + " of " + file.name() + " (" + file.layout() + ")."));
        lines.addAll(notes);
        problems.forEach(problem -> lines.add(problem.toString()));
        if (dropped + unreadable > problems.size() && problems.size() >= Tally.MAX_PROBLEMS_OF_A_KIND) {
            lines.add("… and " + count(dropped + unreadable - problems.size(), "more line") + " like these.");
        }
        lines.add(String.format(
                Locale.ROOT,
                "%s used, %,d of other sources, %,d without a value, %,d dropped, %,d unreadable.",
                count(readings, "reading"),
                unused,
                absent,
                dropped,
                unreadable));
        missing.stream().limit(SourceNames.MAX_NAMED).forEach(source -> lines.add(source.toString()));
        if (missing.size() > SourceNames.MAX_NAMED) {
            lines.add("… and " + count(missing.size() - SourceNames.MAX_NAMED, "more source")
                    + " that the recording lacks.");
        }
        return lines;
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
