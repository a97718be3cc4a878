package org.openhab.automation.trellis.recording.internal.layout;

import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.recording.internal.cell.UnitText;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/** What the lines above a header say of the table: its time zone, and a legend of its columns. */
record Preamble(List<Line> lines) {
    private static final int MAX_LENGTH = 500;
    /** A column's name, then its description. */
    private static final Pattern LEGEND = Pattern.compile("[#\\s]*(\\w+)(?:\\s*[=:]|\\s\\s)(.*)");

    private static final Pattern UNIT = Pattern.compile("[(\\[](?:in (?:0[.,](0{0,3}1) )?)?([^()\\[\\]]+)[)\\]]");
    private static final Pattern ZONE = Pattern.compile("(?i)time.?zone|utc.?offset");

    /** "Dates: 1/1/2026 through 2/1/2026 in UTC", or the legend "date: Date and Time (utc)". */
    private static final Pattern TIMES_IN = Pattern.compile(
            "(?i)[#\\s]*(?:all )?(?:date|time|timestamp)s?(?:\\b.* in|\\h*[:=]\\D*\\()\\h?(UTC|GMT|LST)\\)?[.,\\s]*");

    Optional<ZoneId> zone(ZoneId given) {
        return labelledZone(given).or(() -> texts().map(TIMES_IN::matcher)
                .filter(Matcher::matches)
                .flatMap(sentence -> ZoneText.find(sentence.group(1), given).stream())
                .findFirst());
    }

    /**
     * The zone that stands beside or below a label such as "Time zone". A number is an offset in hours, or in seconds if
     * the label says so.
     */
    private Optional<ZoneId> labelledZone(ZoneId given) {
        for (int row = 0; row < lines.size(); row++) {
            Line line = lines.get(row);
            Line below = row + 1 < lines.size() ? lines.get(row + 1) : new Line(List.of(), 0);
            for (int i = 0; i < line.cells().size(); i++) {
                String label = line.cell(i);
                if (!ZONE.matcher(label).find()) {
                    continue;
                }
                String value = ZONE.matcher(label).replaceAll("") + " " + line.cell(i + 1) + " " + below.cell(i);
                Optional<ZoneId> zone = Stream.of(line.cell(i + 1), below.cell(i))
                        .flatMap(cell -> ZoneText.ofNumber(cell, label.endsWith("seconds") ? 1 : 3600).stream())
                        .findFirst()
                        .or(() -> ZoneText.find(value, given));
                if (zone.isPresent()) {
                    return zone;
                }
            }
        }
        return Optional.empty();
    }

    /** The headings, with the units that a legend gives those that have none: "T = Temperature (in 0.1 °C)". */
    List<Heading> withUnits(List<Heading> headings) {
        Map<String, String> legend = new HashMap<>();
        texts().map(LEGEND::matcher)
                .filter(Matcher::matches)
                .forEach(entry -> legend.putIfAbsent(entry.group(1), entry.group(2)));
        return headings.stream()
                .map(heading -> heading.unit().isBare() ? described(heading, legend.get(heading.name())) : heading)
                .toList();
    }

    private Stream<String> texts() {
        return lines.stream()
                .map(line -> String.join(",", line.cells()))
                .map(text -> text.substring(0, Math.min(text.length(), MAX_LENGTH)));
    }

    private static Heading described(Heading heading, @Nullable String description) {
        Matcher part = UNIT.matcher(Objects.requireNonNullElse(description, ""));
        while (part.find()) {
            Optional<Unit> unit = UnitText.parse(part.group(2).strip());
            if (unit.isPresent() || part.group(1) != null) {
                return heading.in(
                        unit.orElse(Unit.NONE),
                        part.group(1) == null ? 1 : Math.pow(10, part.group(1).length()));
            }
        }
        return heading;
    }
}
