package org.openhab.automation.trellis.recording;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.SensorKeys;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.layout.Content;
import org.openhab.automation.trellis.recording.internal.layout.Hints;
import org.openhab.automation.trellis.recording.internal.layout.Layouts;
import org.openhab.automation.trellis.recording.internal.layout.PositionRows;
import org.openhab.automation.trellis.recording.internal.store.SortedReadings;

/** The readings of one or more inputs, sorted by time. Equal times keep the order of inputs, rows and columns. */
public final class Recording implements Closeable {
    private final SortedReadings readings;
    private final Map<String, SourceStatistics> withMarkers;
    private final Summary summary;
    private final List<Sensor> sensors;

    @FunctionalInterface
    private interface ContentReader {
        void read(Content content) throws IOException;
    }

    private Recording(SortedReadings readings, SourceNames sources, Summary summary, List<Sensor> sensors) {
        withMarkers = sources.used()
                .filter(source -> source.statistics.hasMarkers())
                .collect(Collectors.toMap(source -> source.name, source -> source.statistics));
        this.readings = readings;
        this.summary = summary;
        this.sensors = sensors;
    }

    /** Reads the inputs to their ends. Interrupting the thread cancels it. */
    public static Recording read(List<Input> inputs, Needs needs, ReadOptions options) throws IOException {
        Tally tally = new Tally(options::reword);
        PositionTable positions = new PositionTable();
        Input positionInput = options.positions();
        if (positionInput != null) {
            open(
                    positionInput,
                    options,
                    content -> positions.read(
                            positionInput.name(), PositionRows.of(content, options.sourceColumn()), options, tally));
        }
        SourceNames sources = new SourceNames(
                needs.with(positions.sensors()), options.limits().sources());
        SortedReadings readings = new SortedReadings();
        try {
            readAll(inputs, options, sources, tally, readings::add);
            sources.lookalikes()
                    .forEach(tally.notes(inputs.size() == 1 ? inputs.get(0).name() : "the recordings"));
            List<Sensor> sensors = describe(sources, positions);
            if (positionInput != null) {
                noteUnplaced(sources, positions, tally.notes(positionInput.name()));
            }
            return new Recording(readings, sources, tally.summary(sources.missing()), sensors);
        } catch (IOException | RuntimeException e) {
            readings.close();
            throw e;
        }
    }

    public Summary summary() {
        return summary;
    }

    /** What the inputs say of the sources that the rules use, for the engine's {@link Site}: positions and groups. */
    public List<Sensor> sensors() {
        return sensors;
    }

    /** Gives the readings of the sources that the rules use, in time order. It may be called again. */
    public void forEach(Consumer<Reading> action) throws IOException {
        readings.forEach(
                withMarkers.isEmpty()
                        ? action
                        : reading -> {
                            SourceStatistics seen = withMarkers.get(reading.source());
                            if (seen == null || !seen.isMarker(reading.value())) {
                                action.accept(reading);
                            }
                        });
    }

    /** Frees the temporary file, if one was needed. */
    @Override
    public void close() throws IOException {
        readings.close();
    }

    /** Gives the readings in the order of the files, then judges what each source gave as a whole. */
    static void readAll(List<Input> inputs, ReadOptions options, SourceNames sources, Tally tally, RowReader.Sink sink)
            throws RecordingException {
        for (Input input : inputs) {
            Hints hints = options.hints(input.name(), inputs.size() == 1, sources, tally);
            open(input, options, content -> new RowReader(
                            input.name(), Layouts.of(content, hints), options, sources, tally, sink)
                    .read());
        }
        sources.used().forEach(source -> source.statistics
                .settleMarkers()
                .forEach(marker -> tally.withdraw(
                        marker.file,
                        marker.line,
                        marker.count,
                        source.name + ": " + Values.display(new Value.Quantity(marker.written, Unit.NONE))
                                + " marks a missing value"
                                + (marker.count > 1 ? ", here and in " + (marker.count - 1) + " more" : ""))));
        Plausibility.check(sources, tally);
    }

    private static void open(Input input, ReadOptions options, ContentReader reader) throws RecordingException {
        try (Content content = input.open(options)) {
            reader.read(content);
        } catch (IOException e) {
            throw new RecordingException(input.name(), e, options::reword);
        } catch (UncheckedIOException e) {
            throw new RecordingException(input.name(), Objects.requireNonNull(e.getCause()), options::reword);
        }
    }

    private static List<Sensor> describe(SourceNames sources, PositionTable positions) {
        Map<String, Sensor> sensors = new TreeMap<>();
        Stream.concat(sources.needs().sources().stream(), sources.used().map(source -> source.name))
                .forEach(name -> sensors.computeIfAbsent(name, positions::describe));
        sources.used().forEach(source -> {
            if (source.group != null) {
                Sensor member = SensorKeys.read(source.name, Map.of("group", List.of(source.group)))
                        .sensor();
                sensors.merge(source.name, member, Sensor::over);
            }
        });
        return List.copyOf(sensors.values());
    }

    private static void noteUnplaced(SourceNames sources, PositionTable positions, Consumer<String> notes) {
        List<String> unplaced = sources.used()
                .map(source -> source.name)
                .filter(name -> positions.describe(name) == null)
                .toList();
        if (!unplaced.isEmpty()) {
            notes.accept("no row places " + BadCell.quote(unplaced.get(0))
                    + (unplaced.size() > 1 ? " or " + (unplaced.size() - 1) + " more sources" : ""));
        }
    }
}
