package org.openhab.automation.trellis.cli.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Percentage;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.output.Command;

/** Numbers, times and events in a grower's words. */
public final class Words {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final int MAX_NAMES = 5;

    private Words() {}

    public static String count(long number, String noun) {
        String plural = noun.endsWith("ch") ? noun + "es" : noun + "s";
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? noun : plural);
    }

    /** The first few names, and how many more there are. */
    public static String some(List<String> names) {
        return names.size() <= MAX_NAMES
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MAX_NAMES - 1)) + " and " + (names.size() - MAX_NAMES + 1)
                        + " more";
    }

    public static String time(long millis, ZoneId zone) {
        return TIME.format(Instant.ofEpochMilli(millis).atZone(zone));
    }

    /** A length of time to the second, such as "2 h 5 min". */
    public static String length(long millis) {
        Duration length = Duration.ofSeconds(Math.round(millis / 1000.0));
        String text = (length.toHours() > 0 ? length.toHours() + " h " : "")
                + (length.toMinutesPart() > 0 ? length.toMinutesPart() + " min " : "")
                + (length.toSecondsPart() > 0 || length.isZero() ? length.toSecondsPart() + " s" : "");
        return text.strip();
    }

    public static String zone(ZoneId zone) {
        return zone.normalized().equals(ZoneOffset.UTC) ? "UTC" : zone.getId();
    }

    /** As explanations write it, such as "81 %". */
    public static String probability(double chance) {
        return Percentage.of(chance);
    }

    /** The confidence, or its bounds. */
    public static String confidence(Event event) {
        OptionalDouble upper = event.upper();
        return probability(event.confidence()) + (upper.isPresent() ? "–" + probability(upper.getAsDouble()) : "");
    }

    /** The rule's id, and for a state what happened to it. */
    public static String title(Event event) {
        return event.id()
                + event.phase()
                        .map(phase -> " " + phase.name().toLowerCase(Locale.ROOT))
                        .orElse("");
    }

    /** Its attributes, how long it took, its matches and its sources. */
    public static String details(Event event, ZoneId zone) {
        StringJoiner parts = new StringJoiner("; ");
        event.attributes().forEach((name, value) -> {
            if (!name.equals("source")) {
                parts.add(name + " = " + value(value));
            }
        });
        Span span = event.span();
        if (span.begin() != event.time()) {
            String begin = time(span.begin(), zone);
            String date = begin.substring(0, begin.indexOf(' ') + 1);
            parts.add("since " + (time(event.time(), zone).startsWith(date) ? begin.substring(date.length()) : begin));
        }
        if (event.matches().orElse(1) > 1) {
            parts.add(count(event.matches().getAsLong(), "match"));
        }
        if (!event.sources().isEmpty()) {
            parts.add("from " + some(event.sources()));
        }
        return parts.toString();
    }

    public static String command(Command command) {
        boolean obvious = command.reason() == Command.Reason.DEMAND || command.reason() == Command.Reason.CLEARED;
        return (command.update() ? "update " : "command ") + command.item() + " " + command.text()
                + (obvious ? "" : " (" + command.reason().name().toLowerCase(Locale.ROOT) + ")")
                + (command.dryRun() ? " (dry run)" : "");
    }

    public static List<String> whyNot(String rule, List<WhyNot> groups) {
        List<String> lines = new ArrayList<>();
        for (WhyNot group : orNothingYet(groups)) {
            lines.add("Why not " + rule + (group.group().isEmpty() ? "" : " for " + group.group()) + ":");
            group.reasons().forEach(reason -> lines.add("  " + reason));
        }
        return lines;
    }

    /** A grouped rule has no groups until an instance reaches it. */
    public static List<WhyNot> orNothingYet(List<WhyNot> groups) {
        return groups.isEmpty() ? List.of(new WhyNot("", List.of("No instance is waiting in it."))) : groups;
    }

    /** The text with what could move a terminal's cursor, or turn the line round, written as a JSON escape. */
    public static String harmless(String text) {
        if (text.chars().noneMatch(Words::isControl)) {
            return text;
        }
        return text.chars()
                .mapToObj(c -> isControl(c) ? String.format("\\u%04x", c) : String.valueOf((char) c))
                .collect(Collectors.joining());
    }

    /** The text as it may stand in HTML or XML, in an attribute too. */
    public static String escaped(String text) {
        return harmless(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static boolean isControl(int c) {
        return (Character.isISOControl(c) && c != '\t') || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    /** A value to six figures; the formats for machines have them all. */
    public static String value(Value value) {
        if (value instanceof Value.Quantity quantity && Double.isFinite(quantity.amount())) {
            BigDecimal exact = BigDecimal.valueOf(quantity.amount());
            BigDecimal rounded = exact.round(new MathContext(Math.max(6, exact.precision() - exact.scale())));
            return Values.display(new Value.Quantity(rounded.doubleValue(), quantity.unit()));
        }
        if (value instanceof Value.Region region) {
            return String.format(Locale.ROOT, "%,.1f m²", region.area().size());
        }
        return value instanceof Value.Instances instances
                ? count(instances.each().size(), "instance")
                : Values.display(value);
    }
}
