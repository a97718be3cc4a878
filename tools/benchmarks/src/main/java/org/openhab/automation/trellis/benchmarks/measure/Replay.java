package org.openhab.automation.trellis.benchmarks.measure;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.benchmarks.work.Sample;
import org.openhab.automation.trellis.benchmarks.work.Samples;

/**
 * One run of {@code trellis replay}, in a 256 MB heap.
 *
 * @param seconds from the start of the launcher to its end
 * @param output the file of events that it wrote
 */
public record Replay(double seconds, Path output) {
    /** Only the most confident events are written, as in a real replay, where events are rare beside readings. */
    private static final String RULES = """
            <cepl>
              <atomset>
                <atom><id>A</id><sources><src>A</src></sources><when>value > 10</when></atom>
                <atom><id>B</id><sources><src>B</src></sources></atom>
                <atom><id>C</id><sources><src>C</src></sources><when>value > 95</when></atom>
                <atom><id>Rest</id><sources><src>D</src><src>E</src></sources><when>value > 99.9</when></atom>
              </atomset>
              <ceset>
                <ce>
                  <id>Found</id>
                  <query>EVENT SEQ(A a, B b, A+ a[], C c) WITHIN 19 seconds HAVING CONF(*) > 0.9</query>
                </ce>
                <ce><id>Rare</id><eventset><event><evn>Rest</evn></event></eventset></ce>
              </ceset>
            </cepl>
            """;

    private static final long START = Instant.parse("2026-01-01T00:00:00Z").getEpochSecond();
    /** A prime, so that its multiples visit every row once. */
    private static final long SCATTER = 982_451_653;

    /** Replays a long CSV of the timed stream. */
    public static Replay run(Path folder, int rows, boolean shuffled) throws IOException, InterruptedException {
        Path rules = Files.writeString(folder.resolve("rules.xml"), RULES);
        Path readings = folder.resolve("readings.csv");
        Path output = folder.resolve(shuffled ? "shuffled.jsonl" : "ordered.jsonl");
        write(readings, rows, shuffled);
        try {
            return run(rules, readings, "jsonl", output);
        } finally {
            Files.delete(readings);
        }
    }

    public static Replay run(Path rules, Path readings, String format, Path output)
            throws IOException, InterruptedException {
        Path log = output.resolveSibling("replay.log");
        String launcher = Checkout.root().resolve("trellis").toString();
        ProcessBuilder command = new ProcessBuilder(
                        launcher, "replay", rules.toString(), readings.toString(), "--format", format)
                .redirectOutput(output.toFile())
                .redirectError(log.toFile());
        command.environment().put("JAVA_OPTS", "-Xmx256m");
        long start = System.nanoTime();
        int status = command.start().waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (status != 0) {
            throw new IOException("The replay failed: " + Files.readString(log));
        }
        return new Replay(seconds, output);
    }

    private static void write(Path file, int rows, boolean shuffled) throws IOException {
        Samples samples = Samples.uncertain();
        String[] rests = IntStream.range(0, Samples.PERIOD)
                .mapToObj(samples::at)
                .map(sample -> String.format(
                        Locale.ROOT,
                        ",%s,%.2f,%.3f\n",
                        Sample.letter(sample.type()),
                        sample.value(),
                        sample.confidence()))
                .toArray(String[]::new);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write("time,source,value,confidence\n");
            for (long row = 0; row < rows; row++) {
                long tick = shuffled ? row * SCATTER % rows : row;
                out.write(Instant.ofEpochSecond(START + tick) + rests[(int) (tick % rests.length)]);
            }
        }
    }
}
