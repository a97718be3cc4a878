package org.openhab.automation.trellis.recording.internal.cell;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The time zone that a heading or a line above the header names. */
public final class ZoneText {
    private static final Map<String, String> ABBREVIATIONS = Stream.of(
                    "EST -05",
                    "EDT -04",
                    "CST -06",
                    "CDT -05",
                    "MST -07",
                    "MDT -06",
                    "PST -08",
                    "PDT -07",
                    "AKST -09",
                    "AKDT -08",
                    "HST -10",
                    "ADT -03",
                    "NST -03:30",
                    "NDT -02:30",
                    "BST +01",
                    "CET CET",
                    "CEST +02",
                    "MEZ +01",
                    "MESZ +02",
                    "EET EET",
                    "EEST +03",
                    "JST +09",
                    "AWST +08",
                    "ACST +09:30",
                    "ACDT +10:30",
                    "AEST +10",
                    "AEDT +11",
                    "NZST +12",
                    "NZDT +13",
                    "EST/EDT America/New_York",
                    "CST/CDT America/Chicago",
                    "MST/MDT America/Denver",
                    "PST/PDT America/Los_Angeles",
                    "CET/CEST CET",
                    "GMT/BST Europe/London")
            .map(row -> row.split(" "))
            .collect(Collectors.toUnmodifiableMap(row -> row[0], row -> row[1]));
    private static final ZoneOffset CHINA = ZoneOffset.ofHours(8);
    private static final Pattern OFFSET = Pattern.compile("(?i)(?:UTC|GMT|(?<=[(\\[])(?=[-+−]\\d\\d:?\\d\\d[)\\]]))\\h?"
            + "(?:([-+−])\\h?(\\d\\d?)(?::?(\\d\\d))?|(?!\\p{L}))");
    /** The abbreviations, as alternatives in a regular expression. */
    static final String ABBREVIATED =
            ABBREVIATIONS.keySet().stream().filter(name -> !name.contains("/")).collect(Collectors.joining("|"));
    /** An abbreviation, perhaps with that of summer time. */
    private static final Pattern LETTERS =
            Pattern.compile("(?<!\\p{L})(LST|%s)(?:[/ ](%1$s))?(?!\\p{L})".formatted(ABBREVIATED));

    private static final Pattern REGION = Pattern.compile("[A-Z][a-z]+(?:/[A-Z][\\w-]+){1,2}");
    private static final Pattern AMERICAN = Pattern.compile(
            "(?<![\\p{L}.] )(?=Eastern|Central|Mountain|Pacific)(.)\\w+ (?=Standard|Daylight)(.)\\w+ Time");
    private static final Pattern SPELLED_OUT =
            Pattern.compile("[(\\[]([A-Za-z ]{1,40} (Standard|Daylight|Summer) Time)[)\\]]");
    private static final Pattern LIKE_A_ZONE =
            Pattern.compile("[(\\[](?!LST)(?:[A-Z]{2,4}T(?:/[A-Z]+)?|.+ (?:Standard|Daylight|Summer) Time)[)\\]]");
    /** Other bare numbers, such as minutes, are written with either sign for the same zone. */
    private static final Pattern HOURS = Pattern.compile("[-+]?(?:0?\\d|1[0-4])(?:\\.\\d\\d?)?");

    private static final Pattern SECONDS = Pattern.compile("[-+]?[1-9]\\d{1,2}00");

    private ZoneText() {}

    /**
     * The zone that the text names anywhere in it.
     *
     * @param given the user's zone, which tells what local standard time (LST) is, and whether CST is China's
     */
    public static Optional<ZoneId> find(String text, ZoneId given) {
        return REGION.matcher(text)
                .results()
                .map(MatchResult::group)
                .filter(ZoneId.getAvailableZoneIds()::contains)
                .map(ZoneId::of)
                .findFirst()
                .or(() -> LETTERS.matcher(AMERICAN.matcher(text).replaceAll("$1$2T"))
                        .results()
                        .flatMap(found -> abbreviated(found, given).stream())
                        .findFirst())
                .or(() -> offset(text))
                .or(() -> spelledOut(text));
    }

    /** The offset of a name such as "Central European Summer Time". */
    private static Optional<ZoneId> spelledOut(String text) {
        Matcher name = SPELLED_OUT.matcher(text);
        if (!name.find()) {
            return Optional.empty();
        }
        try {
            ZoneOffset standard = standardOffset(ZoneId.from(
                    DateTimeFormatter.ofPattern("zzzz", Locale.ENGLISH).parse(name.group(1))));
            return ofSeconds(standard.getTotalSeconds() + (name.group(2).equals("Standard") ? 0 : 3600));
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    private static ZoneOffset standardOffset(ZoneId zone) {
        return zone.getRules().getStandardOffset(Instant.ofEpochMilli(TimeReader.LATEST));
    }

    /** The zone in a column of zones: as in a heading, "-05:00", or a number of hours or seconds. */
    public static Optional<ZoneId> ofCell(String cell, ZoneId given) {
        if (HOURS.matcher(cell).matches()) {
            return ofNumber(cell, 3600);
        }
        boolean seconds = SECONDS.matcher(cell).matches() && Integer.parseInt(cell) % 900 == 0;
        return seconds ? ofNumber(cell, 1) : find("(" + cell + ")", given);
    }

    /** Whether a heading in which no zone was found has something in brackets that looks like one. */
    public static boolean hasUnknown(String heading) {
        return LIKE_A_ZONE.matcher(heading).find();
    }

    /** The text less any zone's offset or abbreviation. */
    public static String without(String text) {
        return LETTERS.matcher(OFFSET.matcher(text).replaceAll("")).replaceAll("");
    }

    private static Optional<ZoneId> abbreviated(MatchResult found, ZoneId given) {
        ZoneOffset standard = standardOffset(given);
        String first = found.group(1);
        if (first.equals("LST") || (first.equals("CST") && standard.equals(CHINA))) {
            return given.getRules().isFixedOffset() && first.equals("LST") ? Optional.empty() : Optional.of(standard);
        }
        // People write CET for the clock time as well, so the user's zone tells whether there is summer time.
        if (first.equals("CET") && found.group(2) == null && given.equals(ZoneOffset.ofHours(1))) {
            return Optional.of(given);
        }
        return Stream.of(first + "/" + found.group(2), found.group(2) + "/" + first, first)
                .map(ABBREVIATIONS::get)
                .filter(Objects::nonNull)
                .map(ZoneId::of)
                .findFirst();
    }

    private static Optional<ZoneId> offset(String text) {
        Matcher offset = OFFSET.matcher(text);
        if (!offset.find()) {
            return Optional.empty();
        }
        if (offset.group(1) == null) {
            return Optional.of(ZoneOffset.UTC);
        }
        int minutes = 60 * Integer.parseInt(offset.group(2))
                + Integer.parseInt(Objects.requireNonNullElse(offset.group(3), "0"));
        return ofSeconds((offset.group(1).equals("+") ? 60 : -60) * minutes);
    }

    /** The offset that a bare number gives, in units of so many seconds. */
    public static Optional<ZoneId> ofNumber(String text, int seconds) {
        return text.matches("[-+]?\\d{1,5}(?:\\.\\d{1,2})?")
                ? ofSeconds((int) Math.round(Double.parseDouble(text) * seconds))
                : Optional.empty();
    }

    private static Optional<ZoneId> ofSeconds(int seconds) {
        return Math.abs(seconds) <= ZoneOffset.MAX.getTotalSeconds()
                ? Optional.of(ZoneOffset.ofTotalSeconds(seconds))
                : Optional.empty();
    }
}
