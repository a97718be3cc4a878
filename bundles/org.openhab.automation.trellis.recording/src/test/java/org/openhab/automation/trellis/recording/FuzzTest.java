package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/** Damaged files give readings in time order or a message, never another exception. {@code -Dfuzz.runs} runs more. */
class FuzzTest {
    private static final List<String> SEEDS = List.of(
            ExportsTest.OLD_LOG,
            ExportsTest.NEW_LOG,
            ExportsTest.INFLUX,
            ExportsTest.PERSISTENCE,
            ExportsTest.JSON_LINES,
            ArchivesTest.GPX,
            ArchivesTest.KML,
            "{'channel':{'id':1},'feeds':[{'time':'2025-10-26','Temp':1},{'p':{'ts':1761445800,'Fan':{'a':2}}}]}"
                    .replace('\'', '"'),
            "{'p':{'Temp':{'2025102602':1,'2025102603':null}},'time_standard':'UTC','Temp':{'units':'C'}}"
                    .replace('\'', '"'),
            "[{\"entity_id\":\"Temp\",\"state\":\"on\",\"last_changed\":\"2025-10-26 02:30\",\"attributes\":{\"pest\":1}}]",
            "time,source,value,confidence,x,y,pest\n2025-10-26T02:30:00,Temp,1.5 °C,0.5,1,2,a\n1761445800,Fan,\"5,4\",9 %,,,\n",
            "Title\nDate;Time;Temp (°C);Fan\n;;°F;\n26/10/2025;2:30 AM;1.234,5;on\n1 Oct 25;24:00;−1e3;#N/A\n",
            "id\tlat\tlon\ttime\tzone\tradius\nTemp\t52.1\t0\t20251026T023000+0100\tN\t5 m\nFan\t1,5\t4\t44593.5\t\t\n");
    private static final List<String> PIECES = List.of(
            "\"",
            "\n",
            "\r",
            ",",
            ";",
            "\t",
            "{",
            "}",
            "[",
            "]",
            ":",
            ".",
            "-",
            "e999",
            "99999999999999999999",
            "\0",
            " to ",
            "null",
            "#",
            "\uFEFF",
            "\uD83C",
            "٣",
            "(",
            "+19:00",
            "Temp",
            "time",
            "value",
            "_value",
            "0",
            " ");
    private static final Needs NEEDS =
            new Needs(Set.of("Temp", "Fan", "Note"), Set.of("zone"), Set.of("zone"), Set.of("pest"));

    @Test
    void damagedFilesNeverCrashTheReader() throws IOException {
        int read = 0;
        int runs = Integer.getInteger("fuzz.runs", 2500);
        for (int seed = 0; seed < runs; seed++) {
            Random random = new Random(seed);
            String text = damage(SEEDS.get(seed % SEEDS.size()), random);
            try {
                Sample sample = Sample.of(List.of(Sample.input(text)), NEEDS, options(text, random));
                assertThat(sample.readings())
                        .extracting(Reading::time)
                        .isSorted()
                        .hasSize((int) sample.summary().readings());
                assertThat(sample.readings()).extracting(Reading::value).doesNotContain(Value.MISSING);
                assertThat(sample.report()).isNotBlank();
                read++;
            } catch (RecordingException e) {
                assertThat(e.getMessage()).as("seed %d", seed).doesNotContain("Exception", "cancelled");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed + ":\n" + text, e);
            }
        }
        assertThat(read).isBetween(runs / 4, runs - 1);
    }

    @Test
    void damagedLoggersFilesAndWorkbooksNeverCrashAnInspection() throws IOException {
        List<String> texts = LoggersTest.files().map(LoggersTest.Logged::text).toList();
        int read = 0;
        int runs = Integer.getInteger("fuzz.runs", 1000);
        for (int seed = 0; seed < runs; seed++) {
            Random random = new Random(seed);
            byte[] bytes =
                    switch (seed % 10) {
                        case 0 -> ArchivesTest.workbook(damage(ArchivesTest.ROWS, random));
                        case 1 -> withByteChanged(ArchivesTest.workbook(ArchivesTest.ROWS), random);
                        default ->
                            damage(texts.get(random.nextInt(texts.size())), random)
                                    .getBytes(StandardCharsets.UTF_8);
                    };
            try {
                Inspection inspection = Inspection.of(List.of(Sample.input(bytes)), Sample.utc());
                assertThat(inspection.sources().stream()
                                .mapToLong(Inspection.Source::count)
                                .sum())
                        .isEqualTo(inspection.summary().readings());
                read++;
            } catch (RecordingException e) {
                assertThat(e.getMessage()).as("seed %d", seed).doesNotContain("Exception", "cancelled", "trellis-");
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(read).isBetween(runs / 3, runs - 1);
    }

    private static byte[] withByteChanged(byte[] bytes, Random random) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        return bytes;
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1,", "1 ", ",123", " ", "(", "a", "\"\"", " to ", "{\"a\":", ",a"})
    void longRunsOfOnePieceAreReadOrRefused(String piece) throws IOException {
        for (String seed : SEEDS) {
            for (int at : new int[] {seed.indexOf("Temp") + 4, seed.length() - 2}) {
                for (int count : new int[] {1000, 30_000}) {
                    String text = seed.substring(0, at) + piece.repeat(count) + seed.substring(at);
                    try {
                        assertThat(Sample.of(text, "Temp", "Fan").report()).hasSizeLessThan(5000);
                    } catch (RecordingException e) {
                        assertThat(e.getMessage()).hasSizeLessThan(2000);
                    }
                }
            }
        }
    }

    private static ReadOptions options(String text, Random random) {
        ReadOptions options = ReadOptions.in(Sample.AMSTERDAM);
        return switch (random.nextInt(12)) {
            case 0 -> options.sourceColumn("id");
            case 1 -> options.positions(Sample.input(text));
            case 2 -> options.counter(5000, 0);
            case 3 -> options.dateFormat(random.nextBoolean() ? "spreadsheet" : "d/M/yyyy h:mm a");
            default -> options;
        };
    }

    private static String damage(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int edits = 1 + random.nextInt(4); edits > 0 && !damaged.isEmpty(); edits--) {
            int from = random.nextInt(damaged.length());
            int to = Math.min(damaged.length(), from + random.nextInt(12));
            switch (random.nextInt(5)) {
                case 0 -> damaged.delete(from, to);
                case 1 -> damaged.insert(random.nextInt(damaged.length()), damaged.substring(from, to));
                case 2 -> damaged.setCharAt(from, (char) ('0' + random.nextInt(10)));
                case 3 -> damaged.replace(from, to, PIECES.get(random.nextInt(PIECES.size())));
                default -> damaged.insert(from, PIECES.get(random.nextInt(PIECES.size())));
            }
        }
        return damaged.toString();
    }
}
