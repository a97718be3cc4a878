package org.openhab.automation.trellis.language.text;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;

/** Lengths of time as people write them. */
public final class Durations {
    /** About a century, so that sums of times and durations cannot overflow. */
    public static final long MAX = Duration.ofDays(36_525).toMillis();

    private static final Pattern PART = Pattern.compile("(\\d++(?:\\.\\d*+)?|\\.\\d++)\\s*+(\\p{L}*+)\\s*+");

    private Durations() {}

    /**
     * The milliseconds in {@code 10 minutes}, {@code 1 h 30 min}, {@code PT10M} or a bare number of seconds. Nothing
     * for other text, or for a duration that is negative or above {@link #MAX}.
     */
    public static OptionalLong parse(String text) {
        String plain = text.strip();
        double millis = 1000 * (plain.startsWith("P") ? isoSeconds(plain) : seconds(plain));
        return millis >= 0 && millis <= MAX ? OptionalLong.of(Math.round(millis)) : OptionalLong.empty();
    }

    /** In the largest of hours, minutes and seconds that is exact, so that {@link #parse} gives the same back. */
    public static String format(long millis) {
        if (millis % 1000 != 0) {
            return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + " seconds";
        }
        long seconds = millis / 1000;
        if (seconds % 60 != 0) {
            return count(seconds, "second");
        }
        return seconds % 3600 != 0 ? count(seconds / 60, "minute") : count(seconds / 3600, "hour");
    }

    private static String count(long count, String unit) {
        return count + " " + unit + (count == 1 ? "" : "s");
    }

    private static double isoSeconds(String text) {
        try {
            Duration duration = Duration.parse(text);
            return duration.getSeconds() + duration.getNano() / 1e9;
        } catch (DateTimeParseException unreadable) {
            return Double.NaN;
        }
    }

    private static double seconds(String text) {
        Matcher part = PART.matcher(text);
        double sum = 0;
        int at = 0;
        do {
            if (!part.region(at, text.length()).lookingAt()) {
                return Double.NaN;
            }
            double amount = Double.parseDouble(part.group(1));
            boolean alone = at == 0 && part.end() == text.length();
            sum += part.group(2).isEmpty() && alone ? amount : inSeconds(amount, part.group(2));
            at = part.end();
        } while (at < text.length());
        return sum;
    }

    private static double inSeconds(double amount, String symbol) {
        return Stream.of(symbol, symbol.length() > 2 ? symbol.toLowerCase(Locale.ROOT) : symbol)
                .flatMap(spelling -> Unit.parse(spelling).stream())
                .filter(unit -> !unit.isBare() && unit.convertsTo(Unit.SECOND))
                .findFirst()
                .map(unit -> unit.convert(amount, Unit.SECOND))
                .orElse(Double.NaN);
    }
}
