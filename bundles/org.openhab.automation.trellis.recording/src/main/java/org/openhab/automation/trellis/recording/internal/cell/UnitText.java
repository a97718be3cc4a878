package org.openhab.automation.trellis.recording.internal.cell;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;

/** Units as loggers and weather services spell them. */
public final class UnitText {
    /** The sign may be what another encoding has left of it. */
    private static final Pattern DEGREES = Pattern.compile(
            "(?:[°º˚*o?¡\uFFFD]|ï¿½|(?i:deg(?:rees?|\\.)?|grad(?:en)?))?[ _]?(C|F|(?i:celsius|celcius|fahrenheit))"
                    + "|(?i:deg(?:rees?)?[ _]?([cfk]))");

    private static final Pattern SQUARE_METRE = Pattern.compile("sq\\.? ?m");
    private static final Map<String, String> SPELLINGS = Stream.of(
                    "V volt volts vdc",
                    "mV millivolts",
                    "lm/ft² lum/ft² lum/ft2 lum/sqf lum/sqft",
                    "mbar mb mbar mbars millibar millibars",
                    "mph mph mp/h miles/hour miles/h milesperhour",
                    "mi mile miles",
                    "km/h km/h km/hr kmh kph kmph",
                    "m/s mps m/sec",
                    "hPa hpa",
                    "kPa kpa",
                    "µmol/m²/s ue µe",
                    "kn kts",
                    "inHg inhg",
                    "mmHg mmhg",
                    "mm millimeters millimetres",
                    "W/m² wm2 wm-2 w/m2 w/m² w/m^2 watts/m^2 wat/m2",
                    "% %rh rh% pct vol% %vol %vwc procenten percents",
                    "° graden ø degt")
            .map(row -> List.of(row.split(" ")))
            .flatMap(row -> row.stream().skip(1).map(spelling -> Map.entry(spelling, row.get(0))))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private UnitText() {}

    /** The unit that the whole text names, such as "Deg F", "W/sq.m" or "in Hg". */
    public static Optional<Unit> parse(String written) {
        // Loggers mark a column of minima with "Min".
        if (written.replace("Â", "").isBlank() || written.length() > Unit.MAX_SYMBOL_LENGTH || written.equals("Min")) {
            return Optional.empty();
        }
        // UTF-8 that was once read as Latin-1 has this before °, ², ³ and µ.
        String text = written.replace("Â", "");
        Matcher degrees = DEGREES.matcher(text);
        if (degrees.matches()) {
            char scale = Character.toUpperCase(
                    degrees.group(degrees.group(1) == null ? 2 : 1).charAt(0));
            return Unit.parse(scale == 'K' ? "K" : "°" + scale);
        }
        String symbol = SQUARE_METRE.matcher(text).replaceFirst("m²");
        return Unit.parse(SPELLINGS.getOrDefault(symbol.replace(" ", "").toLowerCase(Locale.ROOT), symbol));
    }
}
