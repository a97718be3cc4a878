package org.openhab.automation.trellis.runtime.internal.history;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.runtime.internal.store.Folder;
import org.openhab.automation.trellis.runtime.internal.store.Format;
import org.openhab.automation.trellis.runtime.internal.store.LogFile;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/** One file of a series. Only its name and extent stay in the heap. */
sealed interface Segment {
    Series series();

    String name();

    Extent extent();

    long bytes();

    /** Its rows as JSON, oldest first; or none, if it is known to lack the query's group or Item. */
    List<String> lines(Folder folder, HistoryQuery query) throws IOException;

    /** The segment that a file's name describes, if it is one of the history's. An open one is yet to be read. */
    static Optional<Segment> named(Folder folder, String name) {
        Matcher parts = Sealed.NAME.matcher(name);
        if (!parts.matches()) {
            return Optional.empty();
        }
        Series.Kind kind = Series.Kind.valueOf(parts.group(1).toUpperCase(Locale.ROOT));
        Series series = new Series(kind, parts.group(2), parts.group(3));
        if (parts.group(4) == null) {
            return Optional.of(new Open(folder, series));
        }
        long[] numbers = Stream.of(parts.group(4).split("_"))
                .skip(1)
                .mapToLong(Long::parseLong)
                .toArray();
        Extent extent = new Extent(numbers[0], numbers[1], numbers[2], numbers[3]);
        return Optional.of(new Sealed(series, extent, folder.size(name)));
    }

    /** The newest rows of a series, in a log that is appended to. */
    final class Open implements Segment {
        private final Series series;
        private final LogFile file;
        private Extent extent = Extent.NONE;

        Open(Folder folder, Series series) {
            this.series = series;
            file = new LogFile(folder, series.stem() + ".log");
        }

        /** Finds its extent, and tells whether every line was whole. */
        boolean load() throws IOException {
            LogFile.Lines lines = file.read();
            for (String line : lines.lines()) {
                extent = extent.with(Format.decode(line, series.kind().type));
            }
            return !lines.damaged();
        }

        void append(List<Row> rows, List<String> lines, boolean sync) throws IOException {
            file.append(lines, sync);
            rows.forEach(row -> extent = extent.with(row));
        }

        /** Writes a compressed copy, after which this file can go. */
        Sealed seal(Folder folder) throws IOException {
            List<String> lines = file.read().lines();
            Sealed.Index index = new Sealed.Index(new TreeSet<>(), new TreeSet<>());
            for (String line : lines) {
                Row row = Format.decode(line, series.kind().type);
                index.groups().addAll(row.groups());
                index.items().addAll(row.items());
            }
            String text = Format.encode(index) + "\n" + String.join("\n", lines) + "\n";
            long bytes = folder.replaceCompressed(
                    new Sealed(series, extent, 0).name(), out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            return new Sealed(series, extent, bytes);
        }

        @Override
        public Series series() {
            return series;
        }

        @Override
        public String name() {
            return file.name();
        }

        @Override
        public Extent extent() {
            return extent;
        }

        @Override
        public long bytes() {
            return file.length();
        }

        @Override
        public List<String> lines(Folder folder, HistoryQuery query) throws IOException {
            return file.read().lines();
        }
    }

    /** Older rows, compressed. The name holds the extent, and the first line an index. */
    record Sealed(Series series, Extent extent, long bytes) implements Segment {
        private static final Pattern NAME =
                Pattern.compile("(events|commands|explanations)_(\\p{XDigit}+)_(\\p{XDigit}+)"
                        + "(?:\\.log|((?:_-?\\d{1,18}){4})\\.jsonl\\.gz)");

        /** Every group value and Item that its rows name. */
        record Index(Set<String> groups, Set<String> items) {}

        @Override
        public String name() {
            return series.stem() + "_" + extent.firstId() + "_" + extent.lastId() + "_" + extent.from() + "_"
                    + extent.to() + ".jsonl.gz";
        }

        @Override
        public List<String> lines(Folder folder, HistoryQuery query) throws IOException {
            try (BufferedReader reader =
                    new BufferedReader(new InputStreamReader(folder.openCompressed(name()), StandardCharsets.UTF_8))) {
                return mayName(Objects.requireNonNullElse(reader.readLine(), ""), query)
                        ? reader.lines().toList()
                        : List.of();
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
    }

    /** A cheap test that spares decoding: false only if the JSON cannot name the query's group and Item. */
    static boolean mayName(String json, HistoryQuery query) throws IOException {
        return (query.group() == null || json.contains(Format.encode(query.group())))
                && (query.item() == null || json.contains(Format.encode(query.item())));
    }
}
