package org.openhab.automation.trellis.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each example on its public data set, against a calculation that shares no code with Trellis. */
class PublicDataTest {
    private static final long HOUR = 3600;

    @Test
    void lettuce() throws IOException {
        String file = "lettuce/GreenhouseClimate.csv";
        DateTimeFormatter written = DateTimeFormatter.ofPattern("M/d/yyyy H:mm").withZone(ZoneOffset.ofHours(1));
        TreeMap<Long, Double> humid = new TreeMap<>();
        Map<Long, List<Double>> expected = new TreeMap<>();
        double lastVent = Double.NaN;
        for (String[] row : rows(file)) {
            long time = Instant.from(written.parse(row[0])).getEpochSecond();
            if (number(row[2]) > 85) {
                humid.put(time, number(row[2]));
            }
            List<Double> window = List.copyOf(humid.tailMap(time - HOUR).values());
            if (number(row[5]) > 10 && lastVent <= 10 && window.size() >= 2) {
                expected.put(time, window);
            }
            lastVent = row[5].isEmpty() ? lastVent : number(row[5]);
        }

        List<JsonNode> events = replay("lettuce.xml", file);
        assertThat(events)
                .isNotEmpty()
                .extracting(PublicDataTest::seconds)
                .containsExactlyElementsOf(expected.keySet());
        for (JsonNode event : events) {
            List<Double> window = expected.get(seconds(event));
            double none = 1;
            double one = 0;
            for (double humidity : window) {
                double truly = normal((humidity - 85) / 2);
                one = one * (1 - truly) + none * truly;
                none *= 1 - truly;
            }
            assertThat(event.path("confidence").asDouble()).isCloseTo(1 - none - one, within(1e-9));
            assertThat(event.path("matches").asLong()).isEqualTo((1L << window.size()) - window.size() - 1);
            assertThat(event.at("/attributes/peak").asDouble())
                    .isEqualTo(Collections.max(window.subList(1, window.size())));
        }
        assertThat(Invocation.of("check", example("lettuce.xml")).out()).contains("fast path");
    }

    @Test
    void lettuceClimate() throws IOException {
        DateTimeFormatter written = DateTimeFormatter.ofPattern("M/d/yyyy H:mm").withZone(ZoneOffset.ofHours(1));
        TreeMap<Long, Boolean> open = new TreeMap<>(Map.of(0L, false));
        TreeMap<Long, Boolean> heating = new TreeMap<>(Map.of(0L, false));
        for (JsonNode line :
                replay("lettuce-climate.xml", "lettuce/GreenhouseClimate.csv", data("lettuce/weather.csv"))) {
            boolean on = !Set.of("0", "OFF").contains(line.path("command").asText());
            if (line.path("action").asText().equals("Roof")) {
                open.put(seconds(line), on);
            } else if (line.path("action").asText().equals("Heater")) {
                heating.put(seconds(line), on);
            }
        }
        List<Long> stormy = rows("lettuce/weather.csv").stream()
                .filter(row -> number(row[4]) > 12 || number(row[7]) > 0)
                .map(row -> Instant.from(written.parse(row[0])).getEpochSecond())
                .toList();
        assertThat(stormy).hasSizeGreaterThan(1000).noneMatch(time -> open.floorEntry(time)
                .getValue());
        assertThat(Stream.concat(open.keySet().stream(), heating.keySet().stream()))
                .noneMatch(time -> open.floorEntry(time).getValue()
                        && heating.floorEntry(time).getValue());
        assertThat(List.of(open, heating)).allMatch(each -> Collections.frequency(each.values(), true) > 20);
        assertThat(Invocation.of("check", "--strict", example("lettuce-climate.xml"))
                        .code())
                .isZero();
    }

    /** Also checks that the manual's table of precision and recall is what the replay gives. */
    @ParameterizedTest
    @CsvSource({"single-hop, Reported, 0", "single-hop, Sure, 0.9", "multi-hop, Reported, 0", "multi-hop, Sure, 0.9"})
    void labelledNetwork(String name, String rule, double least) throws IOException {
        String file = "wsn-labelled/" + name + ".csv";
        Set<String> expected = new HashSet<>();
        Set<String> labelled = new HashSet<>();
        for (String[] row : rows(file)) {
            String reading = row[1] + "_humidity@" + 5 * (Long.parseLong(row[0]) - 1);
            if (number(row[3]) > 70 && normal((number(row[3]) - 70) / 2) >= least) {
                expected.add(reading);
            }
            if (row[5].equals("1")) {
                labelled.add(reading);
            }
        }

        List<String> flagged =
                replay("network.xml", file, "--source-column", "mote_id", "--period", "5s", "--event", rule).stream()
                        .map(event -> event.at("/sources/0").asText() + "@" + seconds(event))
                        .toList();
        assertThat(flagged).containsExactlyInAnyOrderElementsOf(expected);
        double right = flagged.stream().filter(labelled::contains).count();
        assertThat(Files.readString(Invocation.ROOT.resolve("docs/public-data.md")))
                .contains(String.format(
                        Locale.ROOT,
                        "| %s | `%s` | %d | %d | %.0f | %.3f | %.3f |",
                        name,
                        rule,
                        labelled.size(),
                        flagged.size(),
                        right,
                        right / flagged.size(),
                        right / labelled.size()));
    }

    @Test
    void collars() throws IOException {
        String file = "livestock-gps/all_gps_2022_03.csv";
        List<String> expected = new ArrayList<>();
        for (String collar : List.of("AV781", "AV782")) {
            long since = -1;
            boolean raised = false;
            for (String[] row : rows(file)) {
                double lat = number(row[1]);
                double lon = number(row[2]);
                if (!row[0].equals(collar) || lat == 0 || lon == 0 || lat > 90) {
                    continue;
                }
                long time = Instant.parse(row[3]).getEpochSecond();
                if (since >= 0 && !raised && time > since + 2 * HOUR) {
                    raised = expected.add(collar + " raised " + (since + 2 * HOUR));
                }
                boolean inside = lat >= 36.983 && lat <= 36.998 && lon >= -3.015 && lon <= -2.993;
                if (inside && raised) {
                    expected.add(collar + " cleared " + time);
                    raised = false;
                }
                since = inside ? -1 : since < 0 ? time : since;
            }
        }

        assertThat(replay("collars.xml", file, "--source-column", "id_collar"))
                .isNotEmpty()
                .extracting(event ->
                        event.path("group").asText() + " " + event.path("phase").asText() + " " + seconds(event))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void soil() throws IOException {
        record Drying(String station, long day) {}
        String file = "soil-probes/readings.csv";
        Map<String, String[]> stations =
                rows("soil-probes/stations.csv").stream().collect(Collectors.toMap(row -> row[0], row -> row));
        Map<String, Double> last = new HashMap<>();
        List<Drying> dryings = new ArrayList<>();
        for (String[] row : rows(file)) {
            Double previous = row[2].isEmpty() ? null : last.put(row[0], number(row[2]));
            if (previous != null && previous >= 0.15 && number(row[2]) < 0.15) {
                dryings.add(new Drying(row[0], LocalDate.parse(row[1]).toEpochDay()));
            }
        }
        dryings.sort(Comparator.comparingLong(Drying::day));
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < dryings.size(); i++) {
            Drying later = dryings.get(i);
            String[] here = stations.get(later.station());
            long neighbours = dryings.subList(0, i).stream()
                    .filter(earlier -> later.day() - earlier.day() <= 7
                            && !earlier.station().equals(later.station()))
                    .map(earlier -> stations.get(earlier.station()))
                    .filter(there ->
                            Math.hypot(number(there[1]) - number(here[1]), number(there[2]) - number(here[2])) <= 100)
                    .count();
            if (neighbours > 0) {
                expected.add(later.day() * 24 * HOUR + " " + neighbours);
            }
        }

        assertThat(replay(
                        "soil.xml",
                        file,
                        "--source-column",
                        "SOURCEID",
                        "--positions",
                        data("soil-probes/stations.csv")))
                .isNotEmpty()
                .extracting(event -> seconds(event) + " " + event.path("matches"))
                .containsExactlyElementsOf(expected);
    }

    @Test
    void meter() throws IOException {
        String file = "ha-history/history.csv";
        List<String[]> rows = rows(file);
        Map<Long, Double> falls = new TreeMap<>();
        for (int i = 1; i < rows.size(); i++) {
            double fall = number(rows.get(i - 1)[1]) - number(rows.get(i)[1]);
            if (fall > 0.01) {
                falls.put(Instant.parse(rows.get(i)[2]).getEpochSecond(), fall);
            }
        }

        assertThat(replay("meter.xml", file)).isNotEmpty().hasSize(falls.size()).allSatisfy(event -> assertThat(
                        event.at("/attributes/fall").asDouble())
                .isCloseTo(falls.get(seconds(event)), within(1e-9)));
    }

    private static List<JsonNode> replay(String rules, String file, Object... options) throws IOException {
        Stream<Object> fixed = Stream.of("replay", example(rules), data(file), "--format", "jsonl");
        return Invocation.of(Stream.concat(fixed, Arrays.stream(options)).toArray())
                .json();
    }

    private static Path example(String name) {
        return Invocation.ROOT.resolve("examples/recordings").resolve(name);
    }

    private static Path data(String name) {
        Path file = Invocation.DATA.resolve(name);
        assumeTrue(Files.exists(file), "the data set is absent");
        return file;
    }

    private static List<String[]> rows(String name) throws IOException {
        return Files.readAllLines(data(name)).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }

    private static double number(String cell) {
        return cell.isBlank() ? Double.NaN : Double.parseDouble(cell);
    }

    private static long seconds(JsonNode event) {
        return Instant.parse(event.path("time").asText()).getEpochSecond();
    }

    /** The standard normal distribution function at z ≥ 0, by its power series. */
    private static double normal(double z) {
        double sum = 0;
        double term = z;
        for (int n = 1; term > sum * 1e-17; n++) {
            sum += term;
            term *= z * z / (2 * n + 1);
        }
        return 0.5 + sum * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
    }
}
