package org.openhab.automation.trellis.itests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.cli.Trellis;
import org.openhab.automation.trellis.cli.text.Terminal;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.openhab.internal.automation.ModuleTypes;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.web.Api;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.core.i18n.TranslationProvider;

/**
 * Fails if anything listed in {@code released/} is gone. Each test also writes today's list to {@code target/released},
 * from where a release copies it.
 */
class CompatibilityTest {
    @TempDir
    Path folder;

    @Test
    void publicSignaturesStay() throws IOException {
        assertKept("signatures.txt", Signatures.of(ArchitectureTest.CODE.stream()));
    }

    @Test
    void commandsAndFlagsStay() throws IOException {
        assertKept("flags.txt", inHelp("(?m)^  ([a-z]+)  ", "--help").flatMap(command -> inHelp(
                        "(?m)(?:^ {2,6}|, )(--?[a-zA-Z][\\w-]*)", command, "--help")
                .map(flag -> command + " " + flag)));
    }

    @Test
    void routesStay() throws IOException {
        Host unused = (Host) Proxy.newProxyInstance(
                Host.class.getClassLoader(), new Class<?>[] {Host.class}, (proxy, method, arguments) -> null);
        try (RuleRuntime runtime = runtime();
                Api api = new Api(runtime, unused)) {
            assertKept(
                    "routes.txt",
                    api.routes().stream().map(route -> route.method() + " " + route.path() + " " + route.role()));
        }
    }

    /** Each module type, parameter, option and output asks for its label, so the keys that are asked for list them. */
    @Test
    void moduleTypesStay() throws IOException {
        List<String> keys = new ArrayList<>();
        TranslationProvider translations = (bundle, key, text, locale) -> {
            keys.add(key);
            return text;
        };
        try (RuleRuntime runtime = runtime()) {
            new ModuleTypes(runtime, UnaryOperator.identity(), translations).getAll();
        }
        assertKept(
                "module-types.txt",
                keys.stream()
                        .filter(key -> !key.endsWith(".description"))
                        .map(key -> key.replaceAll("^module-type\\.|\\.label$", "")));
    }

    private RuleRuntime runtime() {
        return new RuleRuntime(new Site(ZoneOffset.UTC), folder, new ManualClock(0), command -> {});
    }

    private static Stream<String> inHelp(String pattern, String... arguments) {
        ByteArrayOutputStream help = new ByteArrayOutputStream();
        Trellis.run(new Terminal(InputStream.nullInputStream(), help, help, false), arguments);
        return Pattern.compile(pattern)
                .matcher(help.toString(StandardCharsets.UTF_8))
                .results()
                .map(match -> match.group(1));
    }

    private static void assertKept(String list, Stream<String> lines) throws IOException {
        Set<String> today = new TreeSet<>(lines.toList());
        Files.write(Files.createDirectories(Path.of("target", "released")).resolve(list), today);

        List<String> released = Files.readAllLines(Path.of("released", list));
        assertThat(released).isNotEmpty();
        assertThat(released.stream().filter(line -> !today.contains(line)))
                .as("released, and gone")
                .isEmpty();
    }
}
