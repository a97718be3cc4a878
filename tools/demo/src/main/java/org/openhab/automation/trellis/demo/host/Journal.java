package org.openhab.automation.trellis.demo.host;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.net.URI;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openhab.automation.trellis.demo.api.DemoOptions;
import org.openhab.automation.trellis.demo.greenhouse.Bay;
import org.openhab.automation.trellis.demo.greenhouse.Greenhouse;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;

/** Prints events, commands and trouble step by step, and the true climate each half hour. It hears from any thread. */
final class Journal implements Subscriber {
    private static final long CLIMATE_EVERY = TimeUnit.MINUTES.toMillis(30);

    /** A pattern fires at every reading that completes it. The terminal shows one of those in this long; the page all. */
    private static final long REPEAT_AFTER = TimeUnit.MINUTES.toMillis(15);

    private static final int SOURCES_NAMED = 2;

    private record Detection(String ruleSet, Event event) {}

    private final PrintWriter out;
    private final DateTimeFormatter clockFace;
    private final Greenhouse greenhouse;
    private final Queue<Detection> detections = new ConcurrentLinkedQueue<>();
    private final Queue<Command> commands = new ConcurrentLinkedQueue<>();
    private final Queue<Trouble> troubles = new ConcurrentLinkedQueue<>();
    private final Map<List<String>, Long> lastShown = new HashMap<>();
    private long eventCount;
    private long commandCount;

    Journal(PrintWriter out, ZoneId timezone, Greenhouse greenhouse) {
        this.out = out;
        this.greenhouse = greenhouse;
        clockFace = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT).withZone(timezone);
    }

    @Override
    public void event(long id, String ruleSet, Event event) {
        detections.add(new Detection(ruleSet, event));
    }

    @Override
    public void command(Command command) {
        commands.add(command);
    }

    @Override
    public void trouble(Trouble trouble) {
        troubles.add(trouble);
    }

    void begin(DemoOptions options, URI page) {
        String pace = Double.isInfinite(options.speed())
                ? "as fast as it will go"
                : BigDecimal.valueOf(options.speed()).stripTrailingZeros().toPlainString() + " times as fast as life";
        out.println("A simulated greenhouse with " + options.sensors() + " sensors, running " + pace + ".");
        out.println("Rules, map and explanations: " + page);
        out.println("Press Ctrl-C to stop. Changes made on the page last until then.");
        out.println();
        out.flush();
    }

    /** Prints what was heard since the last call. */
    void print(long now) {
        lastShown.values().removeIf(time -> now - time >= REPEAT_AFTER);
        List<Command> sent =
                Stream.generate(commands::poll).takeWhile(Objects::nonNull).toList();
        for (Detection next = detections.poll(); next != null; next = detections.poll()) {
            eventCount++;
            if (isNews(next, now) || causedAny(next, sent)) {
                print(next.event);
            }
        }
        for (Command command : sent) {
            commandCount++;
            String cause = (command.clears() ? "ends " : "for ")
                    + command.event()
                    + (command.reason() == Command.Reason.REPEAT ? ", again" : "")
                    + (command.dryRun() ? " (dry run)" : "");
            line(
                    command.time(),
                    command.update() ? "update" : "command",
                    columns(command.item() + " " + command.text(), cause));
        }
        Stream.generate(troubles::poll)
                .takeWhile(Objects::nonNull)
                .forEach(trouble -> line(trouble.time(), "trouble", trouble.message()));
        if (now % CLIMATE_EVERY == 0) {
            printClimate(now);
        }
        out.flush();
    }

    void end(RuntimeStatus status) {
        out.printf(
                Locale.ROOT,
                "%nStopped at %s after %,d readings, %,d events and %,d commands.%n",
                clockFace.format(Instant.ofEpochMilli(status.time())),
                status.received(),
                eventCount,
                commandCount);
        out.flush();
    }

    private boolean isNews(Detection detection, long now) {
        Event event = detection.event;
        List<String> key = List.of(detection.ruleSet, event.id(), String.join("/", event.group()));
        return event.phase().isPresent() || lastShown.putIfAbsent(key, now) == null;
    }

    private static boolean causedAny(Detection detection, List<Command> sent) {
        return sent.stream()
                .anyMatch(command -> !command.clears()
                        && command.event().equals(detection.event.id())
                        && command.group().equals(detection.event.group()));
    }

    private void print(Event event) {
        String what = event.id()
                + (event.group().isEmpty() ? "" : " in " + String.join("/", event.group()))
                + event.phase()
                        .map(phase -> " " + phase.name().toLowerCase(Locale.ROOT))
                        .orElse("");
        List<String> sources = event.sources();
        String from = String.join(", ", sources.subList(0, Math.min(SOURCES_NAMED, sources.size())))
                + (sources.size() > SOURCES_NAMED ? " +" + (sources.size() - SOURCES_NAMED) : "");
        line(
                event.time(),
                "event",
                columns(what, String.format(Locale.ROOT, "confidence %.2f  %s", event.confidence(), from)));
    }

    private void printClimate(long now) {
        StringJoiner climate = new StringJoiner(", ");
        for (Bay bay : greenhouse.bays()) {
            climate.add(
                    String.format(Locale.ROOT, "%s %.1f °C %.0f %%", bay.name(), bay.temperature(), bay.humidity()));
        }
        climate.add(String.format(Locale.ROOT, "outside %.1f °C", greenhouse.outsideTemperature()));
        line(now, "climate", climate.toString());
    }

    private static String columns(String what, String detail) {
        return String.format("%-24s  %s", what, detail);
    }

    /** A rule written on the page supplies some of the text, so it must not be able to steer the terminal. */
    private void line(long time, String kind, String text) {
        out.printf(
                "%s  %-7s  %s%n", clockFace.format(Instant.ofEpochMilli(time)), kind, text.replaceAll("\\p{Cc}", "?"));
    }
}
