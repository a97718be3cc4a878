package org.openhab.automation.trellis.recording.internal.layout;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.recording.internal.cell.UnitText;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/** What the lines above a header say of the table: its time zone, and a legend of its columns. */
record Preamble(List<Line> lines) {
    private static final int MAX_LENGTH = 500;
    /** A column's name, then its description. */
    private static final Pattern LEGEND = Pattern.compile("[#\\s]*(\\w+)(?:\\s*[=:]|\\s\\s)(.*)");

    private static final Pattern UNIT = Pattern.compile("[(\\[](?:in (?:0[.,](0{0,3}1) )?)?([^()\\[\\]]+)[)\\]]");
    private static final Pattern SCALED_UNIT = Pattern.compile("\\bin 0[.,](0{0,3}1) ((?:degrees )?[^\\s,;]+)");
    /** "-1 for <0.05 mm". */
    private static final Pattern TRACE = Pattern.compile("-1 ?(?:\\p{L}+|=) ?<");

    private static final Pattern UNIVERSAL = Pattern.compile("\\b(?:UTC?|GMT)\\b(?! ?[-+−] ?\\d)");
    private static final Pattern ZONE = Pattern.compile("(?i)time.?zone|utc.?offset");

    /** "Dates: 1/1/2026 through 2/1/2026 in UTC", or the legend "date: Date and Time (utc)". */
    private static final Pattern TIMES_IN = Pattern.compile(
            "(?i)[#\\s]*(?:all )?(?:date|time|timestamp)s?(?:\\b.* in|\\h*[:=]\\D*\\()\\h?(UTC|GMT|LST)\\)?[.,\\s]*");

    /** @param ofTime the columns that hold the time, of which the legend may say that they are in UTC */
    Optional<ZoneId> zone(ZoneId given, List<Heading> ofTime) {
        Map<String, String> legend = legend();
        boolean universal = ofTime.stream()
                .map(heading -> legend.getOrDefault(heading.name(), ""))
                .anyMatch(text -> UNIVERSAL.matcher(text).find() && !text.matches("(?i).*\\blo[ck]a+l.*"));
        return labelledZone(given)
                .or(() -> texts().map(TIMES_IN::matcher)
                        .filter(Matcher::matches)
                        .flatMap(sentence -> ZoneText.find(sentence.group(1), given).stream())
                        .findFirst())
                .or(() -> universal ? Optional.of(ZoneOffset.UTC) : Optional.empty());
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
        Map<String, String> legend = legend();
        return headings.stream()
                .map(heading ->
                        heading.unit().isBare() ? described(heading, legend.getOrDefault(heading.name(), "")) : heading)
                .toList();
    }

    private Stream<String> texts() {
        return lines.stream()
                .map(line -> String.join(",", line.cells()))
                .map(text -> text.substring(0, Math.min(text.length(), MAX_LENGTH)));
    }

    /** Each column's description, with an indented line that goes on from it. */
    private Map<String, String> legend() {
        Map<String, String> legend = new HashMap<>();
        String open = null;
        for (String text : texts().toList()) {
            Matcher entry = LEGEND.matcher(text);
            if (entry.matches()) {
                open = legend.putIfAbsent(entry.group(1), entry.group(2)) == null ? entry.group(1) : null;
            } else if (open != null) {
                if (text.startsWith("  ")) {
                    legend.merge(open, text, String::concat);
                }
                open = null;
            }
        }
        return legend;
    }

    private static Heading described(Heading heading, String description) {
        boolean trace = TRACE.matcher(description).find();
        for (Pattern form : List.of(UNIT, SCALED_UNIT)) {
            Matcher part = form.matcher(description);
            while (part.find()) {
                Optional<Unit> unit = UnitText.parse(part.group(2).strip());
                String fraction = part.group(1);
                if (unit.isPresent() || (fraction != null && form == UNIT)) {
                    int divisor = fraction == null ? 1 : (int) Math.pow(10, fraction.length());
                    return heading.in(unit.orElse(Unit.NONE), new Coding(divisor, trace));
                }
            }
        }
        return heading;
    }
}
