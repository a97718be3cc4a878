package org.openhab.automation.trellis.recording.internal.layout;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;

/**
 * openHAB's {@code events.log}, from 2.x on. Changes and updates of state are readings; commands, predictions and other
 * events are not. An update that is logged at several stages is one reading.
 *
 * <p>A default log has no line for a device that confirms a switching, since nothing changes then. So openHAB's optimistic
 * guess is marked as one only where the device's own report follows it; else it is the log's only record.
 */
final class EventsLog implements Table {
    private static final Columns COLUMNS = Columns.fixed(null, ColumnRole.SOURCE, ColumnRole.VALUE, ColumnRole.GUESS);
    private static final Pattern ENTRY = Pattern.compile(
            "^(?<time>\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d[.,]\\d{3}) (?:\\[[A-Z ]{4,5}] )?"
                    + "\\[(?<logger>[^\\]\\n]{1,200})] - ",
            Pattern.MULTILINE);
    private static final Pattern MESSAGE = Pattern.compile(
            "(?:(?:Item|Group) '(?<quoted>[^' ]+)'|(?<bare>[^' ]+)) "
                    + "(?<verb>changed from|updated to|shall update to) ?(?<states>.*)",
            Pattern.DOTALL);
    /** Logger names are cut from the left, so only their ends can be told. */
    private static final Pattern STATE_LOGGER =
            Pattern.compile("(?<group>Group)?(?:ItemState(?:Changed|Updated)?|StateUpdated)Event *$");

    private static final Pattern SOURCE = Pattern.compile(" \\(source: ([^ ].{0,500})\\)$");
    private static final Pattern THROUGH = Pattern.compile(" through \\w+$");
    private static final List<String> STAGES = List.of("shall update to", "updated to", "changed from");
    /** The later stages of an update are logged within this many milliseconds of the first. */
    private static final long ECHO = 2000;

    /** A report within this many milliseconds of a guess is the device's answer to the command. */
    private static final long ANSWER = 60_000;

    private static final String TO = " to ";

    private final Content content;
    /** The lines of the guesses that a device answered. Found in a pass of its own, once there is a guess. */
    private @Nullable Set<Long> answered;

    EventsLog(Content content) {
        this.content = content;
    }

    static boolean recognises(String head) {
        return ENTRY.matcher(head).find();
    }

    @Override
    public String layout() {
        return "openHAB events.log";
    }

    @Override
    public void scan(Rows rows) throws IOException {
        scanWithAllGuesses(new Rows() {
            @Override
            public void row(Row row) throws IOException {
                boolean stands =
                        !row.cell(ColumnRole.GUESS).isEmpty() && !answered().contains(row.line());
                rows.row(
                        stands
                                ? new Row(COLUMNS, row.cells().subList(0, COLUMNS.index(ColumnRole.GUESS)), row.line())
                                : row);
            }

            @Override
            public void unreadable(long line, String reason) {
                rows.unreadable(line, reason);
            }
        });
    }

    private Set<Long> answered() throws IOException {
        if (answered == null) {
            Set<Long> lines = new HashSet<>();
            Map<String, Row> guesses = new HashMap<>();
            scanWithAllGuesses(row -> {
                String item = row.cell(ColumnRole.SOURCE);
                Row guess = guesses.remove(item);
                if (!row.cell(ColumnRole.GUESS).isEmpty()) {
                    guesses.put(item, row);
                } else if (guess != null && Math.abs(clock(row.time()) - clock(guess.time())) <= ANSWER) {
                    lines.add(guess.line());
                }
            });
            answered = lines;
        }
        return answered;
    }

    private static long clock(String time) {
        return LocalDateTime.parse(time.replace(' ', 'T').replace(',', '.'))
                .toInstant(ZoneOffset.UTC)
                .toEpochMilli();
    }

    private void scanWithAllGuesses(Rows rows) throws IOException {
        Scan scan = new Scan(rows);
        try (BufferedReader text = content.text(true)) {
            long number = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                scan.line(line, ++number);
            }
        }
        scan.finishEntry();
    }

    private record Entry(String time, boolean group, StringBuilder message, long line) {}

    /** What was last logged of one Item. */
    private static final class History {
        private final long[] lastAtStage = new long[STAGES.size()];
        private String state = "";

        /** Notes this stage, and tells whether an earlier one has just given the same update. */
        boolean isEcho(int stage, long clock) {
            lastAtStage[stage] = clock;
            return Arrays.stream(lastAtStage, 0, stage).anyMatch(last -> Math.abs(clock - last) <= ECHO);
        }
    }

    private static final class Scan {
        private final Rows rows;
        private final Map<String, History> histories = new HashMap<>();
        private @Nullable Entry entry;
        private boolean inOtherEntry;

        Scan(Rows rows) {
            this.rows = rows;
        }

        void line(String line, long number) throws IOException {
            Matcher start = ENTRY.matcher(line);
            if (start.lookingAt()) {
                finishEntry();
                Matcher logger = STATE_LOGGER.matcher(start.group("logger"));
                inOtherEntry = !logger.find();
                if (!inOtherEntry) {
                    String message = line.substring(start.end());
                    entry = new Entry(
                            start.group("time"), logger.group("group") != null, new StringBuilder(message), number);
                }
            } else if (entry != null && mayContinue(entry.message())) {
                entry.message().append('\n').append(line);
            } else if (!inOtherEntry && !line.isBlank()) {
                rows.unreadable(number, BadCell.quote(line) + " is not an entry of the log");
            }
        }

        void finishEntry() throws IOException {
            Entry done = entry;
            entry = null;
            if (done == null) {
                return;
            }
            try {
                read(done);
            } catch (BadCell e) {
                rows.unreadable(done.line(), e.reason());
            } catch (DateTimeException e) {
                rows.unreadable(done.line(), BadCell.quote(done.time()) + " is not a time in the calendar");
            }
        }

        /** Only free text spans lines, so a line after a change to a number or a switch is stray. */
        private static boolean mayContinue(StringBuilder message) {
            return message.length() <= 2 * CellValues.MAX_LENGTH
                    && (message.indexOf("\n") >= 0
                            || !message.toString()
                                    .matches(".* to (?:ON|OFF|OPEN|CLOSED|NULL|UNDEF|-?[\\d.]+(?: \\S+)?)"));
        }

        private void read(Entry done) throws BadCell, IOException {
            Matcher message = MESSAGE.matcher(done.message());
            if (!message.matches()) {
                throw BadCell.unreadable(BadCell.quote(done.message().toString()) + " is not a change or an update");
            }
            String item = Objects.requireNonNullElseGet(message.group("quoted"), () -> message.group("bare"));
            String states = message.group("states").stripTrailing();
            Matcher source = SOURCE.matcher(states);
            boolean guess = false;
            if (source.find()) {
                guess = source.group(1).endsWith("autoupdate.optimistic");
                states = states.substring(0, source.start());
            }
            if (done.group()) {
                states = THROUGH.matcher(states).replaceFirst("");
            }
            CellValues.checkText(item);
            History history = histories.computeIfAbsent(item, name -> new History());
            int stage = STAGES.indexOf(message.group("verb"));
            if (history.isEcho(stage, clock(done.time()))) {
                return;
            }
            String state = stage == STAGES.size() - 1 ? newState(states + " ", history.state) : states;
            history.state = state.length() <= CellValues.MAX_LENGTH ? state : "";
            rows.row(new Row(COLUMNS, List.of(done.time(), item, state, guess ? "guess" : ""), done.line()));
        }

        /** States are not quoted, so where they hold " to " themselves, the known old state shows where to split. */
        private static String newState(String change, String known) throws BadCell {
            for (String old : List.of(known, "NULL", "UNDEF")) {
                if (change.startsWith(old + TO)) {
                    return change.substring(old.length() + TO.length()).stripTrailing();
                }
            }
            int split = change.indexOf(TO);
            if (split < 0 || split != change.lastIndexOf(TO)) {
                throw BadCell.unreadable(
                        "the new state cannot be told from the old in " + BadCell.quote(change.strip()));
            }
            return change.substring(split + TO.length()).stripTrailing();
        }
    }
}
