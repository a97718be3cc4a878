package org.openhab.automation.trellis.language.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The units that growers write most, for suggestions and for editors' completion. */
public final class UnitWords {
    public static final List<String> TIME =
            List.of("seconds", "second", "minutes", "minute", "hours", "hour", "days", "day", "weeks");

    public static final List<String> MEASURES =
            List.of("°C", "°F", "%", "kPa", "hPa", "ppm", "lx", "mm", "m", "km", "m/s", "km/h", "W/m²", "l");

    private static final Pattern SCALE =
            Pattern.compile("(?i)(?:deg(?:rees?)?)?(?:(c|celsius|centigrade)|f|fahrenheit)");

    private UnitWords() {}

    public static List<String> all() {
        return Stream.concat(MEASURES.stream(), TIME.stream()).toList();
    }

    /** For a word that stands for a temperature scale, such as "C", a sentence that gives its symbol, after a space. */
    public static Optional<String> temperatureHint(String word) {
        Matcher scale = SCALE.matcher(word.replace(" ", ""));
        return scale.matches()
                ? Optional.of(" For a temperature, write " + (scale.group(1) == null ? "°F." : "°C."))
                : Optional.empty();
    }
}
