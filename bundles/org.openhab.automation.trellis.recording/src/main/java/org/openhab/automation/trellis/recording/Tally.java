package org.openhab.automation.trellis.recording;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/** Counts what becomes of the rows, over all inputs. */
final class Tally {
    static final int MAX_PROBLEMS_OF_A_KIND = 10;
    private static final int MAX_NOTES = 40;

    private final List<Summary.File> files = new ArrayList<>();
    private final List<Summary.Problem> problems = new ArrayList<>();
    private final Set<Note> notes = new LinkedHashSet<>();
    private final Set<Note> warnings = new LinkedHashSet<>();
    private final UnaryOperator<String> wording;
    private long readings;
    private long unused;
    private long absent;
    private long dropped;
    private long unreadable;
    private long first = Long.MAX_VALUE;
    private long last = Long.MIN_VALUE;

    Tally(UnaryOperator<String> wording) {
        this.wording = wording;
    }

    void file(String name, String layout, long rows) {
        files.add(new Summary.File(name, layout, rows));
    }

    long rowsOfEarlierFiles() {
        return files.stream().mapToLong(Summary.File::rows).sum();
    }

    /** Returns the number kept so far. */
    long kept(long time) {
        span(time);
        return ++readings;
    }

    void unused(long time) {
        span(time);
        unused++;
    }

    void absent() {
        absent++;
    }

    void problem(String file, long line, BadCell cause) {
        if ((cause.isImpossible() ? ++dropped : ++unreadable) <= MAX_PROBLEMS_OF_A_KIND) {
            problems.add(new Summary.Problem(file, line, cause.isImpossible(), wording.apply(cause.reason())));
        }
    }

    /** Counts readings as dropped that were kept at first. The line is that of the first. */
    void withdraw(String file, long line, long count, String reason) {
        problem(file, line, BadCell.impossible(reason));
        dropped += count - 1;
        readings -= count;
    }

    /** Takes what was assumed of one file, each sentence once. */
    Consumer<String> notes(String file) {
        return text -> add(notes, file, false, text);
    }

    /** Takes what looks wrong in one file. Warnings are never crowded out by notes. */
    Consumer<String> warnings(String file) {
        return text -> add(warnings, file, true, text);
    }

    List<Note> notes() {
        return Stream.concat(notes.stream(), warnings.stream()).toList();
    }

    private void add(Set<Note> kept, String file, boolean warning, String text) {
        if (kept.size() < MAX_NOTES) {
            kept.add(new Note(file, warning, wording.apply(text), Setting.in(text)));
        }
    }

    Summary summary(List<Summary.Missing> missing) {
        boolean any = first <= last;
        return new Summary(
                List.copyOf(files),
                readings,
                unused,
                absent,
                dropped,
                unreadable,
                List.copyOf(problems),
                missing,
                notes().stream().map(Note::toString).toList(),
                any ? first : 0,
                any ? last : 0);
    }

    void span(long time) {
        first = Math.min(first, time);
        last = Math.max(last, time);
    }
}
