package org.openhab.automation.trellis.itests.browser;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;

/** {@code trellis demo}, in a process of its own. */
final class Demo implements AutoCloseable {
    private final Process process;
    private final String address;

    Demo(String... options) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dtrellis.home=" + Path.of(System.getProperty("trellis.root"), "tools/demo/target"),
                "-cp",
                System.getProperty("java.class.path"),
                "org.openhab.automation.trellis.cli.Trellis",
                "demo",
                "--port=0"));
        command.addAll(List.of(options));
        try {
            process = new ProcessBuilder(command).redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        BufferedReader output = process.inputReader();
        StringBuilder printed = new StringBuilder();
        address = output.lines()
                .peek(line -> printed.append(line).append('\n'))
                .filter(line -> line.contains("http://"))
                .map(line -> line.substring(line.indexOf("http://")))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The demo did not start:\n" + printed));
        // A full pipe would stop the demo.
        Thread drain = new Thread(new FutureTask<>(() -> output.transferTo(Writer.nullWriter())));
        drain.setDaemon(true);
        drain.start();
    }

    String address() {
        return address;
    }

    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().join();
    }
}
