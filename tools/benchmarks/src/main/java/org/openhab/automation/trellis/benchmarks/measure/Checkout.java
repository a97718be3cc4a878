package org.openhab.automation.trellis.benchmarks.measure;

import java.nio.file.Path;

/** The checkout that the system property {@code trellis.root} names. */
public final class Checkout {
    private Checkout() {}

    public static Path root() {
        return Path.of(System.getProperty("trellis.root", ".")).toAbsolutePath();
    }

    public static Path examples(String folder) {
        return root().resolve("examples").resolve(folder);
    }
}
