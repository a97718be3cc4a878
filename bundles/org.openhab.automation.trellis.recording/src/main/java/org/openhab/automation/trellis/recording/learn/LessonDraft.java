package org.openhab.automation.trellis.recording.learn;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.openhab.automation.trellis.engine.time.Span;

/** A {@link Lesson} in the making. */
final class LessonDraft {
    /** The share of true values that the interval of a check should hold. */
    static final double INTERVAL = 0.9;

    private static final List<String> KEY_ORDER =
            List.of("gain", "offset", "sigma", "bias", "positionsigma", "confidence", "maxage");
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT);
    private static final int MOST_SPELLS = 5;

    private final ZoneId zone;
    private final Map<String, String> keys = new TreeMap<>(Comparator.comparingInt(KEY_ORDER::indexOf));
    private final List<String> notes = new ArrayList<>();

    LessonDraft(ZoneId zone) {
        this.zone = zone;
    }

    void key(String key, String value, String basis, Object... parts) {
        keys.put(key, value);
        notes.add(key + " " + value + ": " + String.format(Locale.ROOT, basis, parts) + ".");
    }

    void leaveOut(String key, String reason) {
        notes.add("No " + key + ": " + reason + ".");
    }

    void note(String sentence, Object... parts) {
        notes.add(String.format(Locale.ROOT, sentence, parts));
    }

    /** Names the longest of some spells, in order of time. */
    void spells(String kind, List<Span> spells) {
        spells.stream()
                .sorted(Comparator.comparingLong(spell -> spell.begin() - spell.end()))
                .limit(MOST_SPELLS)
                .sorted(Comparator.comparingLong(Span::begin))
                .forEach(spell -> note("%s from %s to %s.", kind, date(spell.begin()), date(spell.end())));
        if (spells.size() > MOST_SPELLS) {
            note("… and %,d shorter ones.", spells.size() - MOST_SPELLS);
        }
    }

    /** Reports how often the interval that was fitted on the earlier readings held the truth in the later. */
    void check(String truth, long inside, int later) {
        double share = (double) inside / later;
        note(
                "Check: fitted on the earlier half, the 90 %% interval held %s in %.0f %% of %,d later readings.%s",
                truth,
                100 * share,
                later,
                share < INTERVAL - 0.1 ? " The errors change with time, so learn from a longer recording." : "");
    }

    String date(long time) {
        return DATE.format(Instant.ofEpochMilli(time).atZone(zone));
    }

    Lesson lesson(String sensor) {
        return new Lesson(sensor, Collections.unmodifiableMap(new LinkedHashMap<>(keys)), List.copyOf(notes));
    }

    /** A number to three significant digits. */
    static String figure(double number) {
        return figure(number, number);
    }

    /** A number to the decimal place of another's third significant digit. */
    static String figure(double number, double scale) {
        int decimals = scale == 0 ? 6 : 2 - (int) Math.floor(Math.log10(Math.abs(scale)));
        return BigDecimal.valueOf(number)
                .setScale(decimals, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
