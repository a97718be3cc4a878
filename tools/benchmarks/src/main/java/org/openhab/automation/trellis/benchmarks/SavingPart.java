package org.openhab.automation.trellis.benchmarks;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.benchmarks.measure.Checkout;
import org.openhab.automation.trellis.benchmarks.measure.Saving;
import org.openhab.automation.trellis.benchmarks.report.Figures;
import org.openhab.automation.trellis.benchmarks.report.Report;
import org.openhab.automation.trellis.benchmarks.report.Table;

/**
 * What saving writes in a day, and how a large rule set starts, in a heap of 256 MB. It needs Linux and mostly
 * waits, so it has a command of its own.
 *
 * @param release a built checkout of another release, to measure beside this one
 */
public record SavingPart(Report report, @Nullable Path release) {
    private static final int INSTANCES = 39_000;
    private static final int MANY_INSTANCES = 300_000;
    private static final List<Saving.Task> LOADS = List.of(Saving.Task.IDLE, Saving.Task.READINGS, Saving.Task.EVENTS);

    /** Takes the other release's folder, if there is one. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Report report = new Report(Checkout.root().resolve("tools/benchmarks/target/results/saving"));
        new SavingPart(report, arguments.length == 0 ? null : Path.of(arguments[0])).run();
    }

    private void run() throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(report.folder(), "saving");
        String own = System.getProperty("java.class.path");
        Map<String, String> classPaths = new LinkedHashMap<>(Map.of("this build", own));
        if (release != null) {
            classPaths.put("the release", classesOf(release) + File.pathSeparator + own);
        }
        Table written = new Table("build, and bytes a day", "idle", "a reading a second", "each reading an event");
        Table started = new Table("build", "seconds", "instances held");
        for (Map.Entry<String, String> build : classPaths.entrySet()) {
            // They mostly sleep, and count bytes, not time.
            List<Process> processes = new ArrayList<>();
            for (Saving.Task task : LOADS) {
                processes.add(fork(build.getValue(), task, folder.resolve(build.getKey() + task), INSTANCES));
            }
            List<String> bytes = new ArrayList<>(List.of(build.getKey() + ", written"));
            List<String> pages = new ArrayList<>(List.of(build.getKey() + ", in whole pages"));
            for (Process process : processes) {
                List<String> figures = figures(process);
                bytes.add(figures.get(0));
                pages.add(figures.get(1));
            }
            written.add(bytes);
            written.add(pages);

            Path large = folder.resolve(build.getKey());
            fork(build.getValue(), Saving.Task.FILL, large, MANY_INSTANCES).waitFor();
            List<String> start = figures(fork(build.getValue(), Saving.Task.START, large, MANY_INSTANCES));
            started.add(build.getKey(), start.get(0), start.get(1));
        }
        report.add("Saving " + Figures.whole(INSTANCES) + " instances", written);
        report.add("Starting with " + Figures.whole(MANY_INSTANCES) + " instances", started);
    }

    private static String classesOf(Path checkout) {
        return Stream.of("engine", "language", "runtime")
                .map(module -> checkout.resolve("bundles/org.openhab.automation.trellis." + module + "/target/classes"))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static Process fork(String classPath, Saving.Task task, Path folder, int instances) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        task == Saving.Task.FILL ? "-Xmx1g" : "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-cp",
                        classPath,
                        Saving.class.getName(),
                        task.name(),
                        folder.toString(),
                        Integer.toString(instances))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static List<String> figures(Process process) throws IOException, InterruptedException {
        try (BufferedReader output = process.inputReader()) {
            String line = output.readLine();
            process.waitFor();
            return line == null
                    ? List.of("failed", "failed")
                    : Stream.of(line.split(" "))
                            .map(number -> Figures.brief(Double.parseDouble(number)))
                            .toList();
        }
    }
}
