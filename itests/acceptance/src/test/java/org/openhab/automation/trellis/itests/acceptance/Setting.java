package org.openhab.automation.trellis.itests.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The system properties that say where the openHAB under test is. */
enum Setting {
    URL("url", "the address of a running openHAB with Trellis"),
    TOKEN("token", "an administrator's API token"),
    USER_TOKEN("userToken", "the API token of a user who is no administrator"),
    LOGIN("login", "an administrator's name:password, for Main UI"),
    CONF("conf", "openHAB's configuration folder"),
    USERDATA("userdata", "openHAB's userdata folder"),
    JAR("jar", "the Trellis JAR in openHAB's addons folder"),
    KAR("kar", "the Trellis KAR, outside openHAB's addons folder"),
    MOSQUITTO("mosquitto", "the mosquitto program, for an openHAB on this machine that has the MQTT binding"),
    PERSISTENCE("persistence", "the id of a persistence service whose configuration may be replaced"),
    CONSOLE("console", "a command that runs its arguments in openHAB's console"),
    STOP("stop", "a command that shuts openHAB down"),
    KILL("kill", "a command that kills openHAB"),
    START("start", "a command that starts openHAB"),
    THREADS("threads", "a command that lists openHAB's threads"),
    LOAD_SECONDS("loadSeconds", "the length of the load run");

    private static final Set<Setting> MISSED = ConcurrentHashMap.newKeySet();

    private final String property;
    private final String meaning;

    Setting(String name, String meaning) {
        property = "openhab." + name;
        this.meaning = meaning;
    }

    /** Skips the test if there is no value. */
    String get() {
        String value = System.getProperty(property, "");
        if (value.isBlank()) {
            String message = "Skipping the acceptance tests that need -D" + property + ": " + meaning + ".";
            if (MISSED.add(this)) {
                System.out.println(message);
            }
            Assumptions.abort(message);
        }
        return value;
    }

    /** Runs the value, split at spaces, and returns what it printed. */
    String run(String... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(Arrays.stream(get().split(" +")), Arrays.stream(arguments))
                .toList();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor())
                .as("the exit code of %s, which printed %s", command, output)
                .isZero();
        return output;
    }
}
