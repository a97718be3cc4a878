package org.openhab.automation.trellis.recording.internal.layout;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.recording.internal.cell.UnitText;

/**
 * A column's heading.
 *
 * @param written as it stands in the file
 * @param name without its unit, and with what tells it from equal headings
 * @param key the name in lower case with only its letters and digits, for matching
 * @param otherKeys those of the other names that a rule may use for the column
 */
public record Heading(String written, String name, String key, Set<String> otherKeys, Unit unit, Coding coding) {
    private static final int MAX_PARSED = 300;
    private static final Pattern NOT_WORD = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern BRACKETED = Pattern.compile("\\h*[(\\[（【]([^()\\[\\]（）【】]+)[)\\]）】]");
    /** "Temp, °F (serial number)" and "Temp - °C". */
    private static final Pattern AFTER_MARK = Pattern.compile("\\h*(?:,|\\h-\\h)([^,(\\[]+)");
    /** "Temp °C" and "air_deg_F". */
    private static final Pattern LAST_WORD = Pattern.compile("(?:[\\h_]+|(?=°))((?:(?i:deg(?:rees)?)[ _])?[^\\h_]+)$");
    /** "°C Soil Temperature". */
    private static final Pattern FIRST_WORD = Pattern.compile("^(\\H+)\\h+(?=\\H)");
    /** "15 cm °C Soil Temperature". Straight after a number, a unit belongs to that. */
    private static final Pattern INNER_WORD = Pattern.compile("(?<=\\p{L})\\h(?=\\H*[°º%/²³])(\\H+)(?=\\h\\p{Lu})");
    /** Units that are no ordinary words or letters, and so need no brackets. */
    private static final Pattern UNMISTAKABLE = Pattern.compile(
            ".*[°º%/²³].*|(?i:deg.+|celsius|fahrenheit|[hk]pa|mbar|inhg|ppm|lux|mph|kmh|kph|mm|kwh)|mV");

    /** After a unit, words such as "Avg" belong to the name, and serial numbers do not. */
    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\p{N}\\h_.-]*");

    /** "TemperatureF", "Water.Temp.C" and "WindSpeedMPH". */
    private static final Pattern LAST_LETTER =
            Pattern.compile("(?<=[Tt]emp|ature|[Pp]oint|[Pp]t|[Ss]peed|[Gg]ust)\\.?([CF]|MPH|KMH|KPH)$");

    private static final Pattern SCALE_LETTER = Pattern.compile("(?i)(.*)([CF])([)\\]]?)");
    private static final Pattern TEMPERATURE = Pattern.compile("(?i)temp|dew");

    static Heading of(String cell) {
        String text = Row.strip(cell);
        Heading plain = plain(text);
        return text.length() > MAX_PARSED
                ? plain
                : Stream.of(BRACKETED, AFTER_MARK, LAST_WORD, FIRST_WORD, INNER_WORD, LAST_LETTER)
                        .flatMap(form -> form.matcher(text).results().flatMap(at -> plain.split(form, at).stream()))
                        .findFirst()
                        .orElse(plain);
    }

    static List<Heading> ofAll(List<String> cells) {
        return cells.stream()
                .map(Heading::of)
                .map(heading -> heading.isLettered(cells) ? plain(heading.written) : heading)
                .toList();
    }

    private static Heading plain(String text) {
        return new Heading(text, text, keyOf(text), Set.of(), Unit.NONE, Coding.PLAIN);
    }

    /** Beside "Temp E" or "Temp R", the F in "Temp F" tells the sensor and not the scale. */
    private boolean isLettered(List<String> cells) {
        Matcher letter = SCALE_LETTER.matcher(written);
        if (!unit.isTemperature() || !letter.matches()) {
            return false;
        }
        Pattern sibling = Pattern.compile(
                Pattern.quote(letter.group(1)) + "[A-Za-z&&[^CFKcfk]]" + Pattern.quote(letter.group(3)));
        return cells.stream().map(Row::strip).anyMatch(sibling.asMatchPredicate());
    }

    public static String keyOf(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFKC);
        return NOT_WORD.matcher(composed).replaceAll("").toLowerCase(Locale.ROOT);
    }

    /** The column that the user means by this name, or -1. */
    public static int find(List<Heading> headings, String name) {
        int best = -1;
        int bestFit = 0;
        String key = keyOf(name);
        for (int i = 0; i < headings.size(); i++) {
            int fit = headings.get(i).fit(name, key);
            if (fit > bestFit) {
                best = i;
                bestFit = fit;
            }
        }
        return best;
    }

    /** The columns of a list such as "port,quantity", in its order; none if one is lacking. */
    static List<Integer> findEach(List<Heading> headings, String names) {
        List<Integer> columns = Arrays.stream(names.split(","))
                .map(name -> find(headings, name.strip()))
                .toList();
        return columns.contains(-1) ? List.of() : columns;
    }

    /** How well a name fits the column: 4 if it is the heading as written, down to 0 if it is another's. */
    public int fit(String wanted) {
        return fit(wanted, keyOf(wanted));
    }

    private int fit(String wanted, String wantedKey) {
        if (wanted.equals(written) || wanted.equals(name)) {
            return wanted.equals(written) ? 4 : 3;
        }
        return wantedKey.equals(key) ? 2 : otherKeys.contains(wantedKey) ? 1 : 0;
    }

    /** The keys of all its names. */
    public Stream<String> keys() {
        return Stream.concat(Stream.of(key), otherKeys.stream());
    }

    /** The name with nothing in brackets. */
    String stem() {
        return name.length() > MAX_PARSED ? name : BRACKETED.matcher(name).replaceAll("");
    }

    /** The heading under a new name. The old one still fits. */
    Heading renamed(String newName) {
        return new Heading(written, newName, keyOf(newName), alsoCalled(name).otherKeys, unit, coding);
    }

    Heading alsoCalled(String other) {
        Set<String> keys = new HashSet<>(otherKeys);
        keys.add(keyOf(other));
        return new Heading(written, name, key, keys, unit, coding);
    }

    Heading in(Unit newUnit, Coding newCoding) {
        return new Heading(written, name, key, otherKeys, newUnit, newCoding);
    }

    /** The heading with this part of it as its unit, if it is one. */
    private Optional<Heading> split(Pattern form, MatchResult part) {
        String symbol = Row.strip(part.group(1));
        String before = written.substring(0, part.start());
        String after = written.substring(part.end());
        String rest = Row.strip(
                        form != AFTER_MARK
                                        && (before.isEmpty()
                                                || form == INNER_WORD
                                                || WORDS.matcher(after).matches())
                                ? before + after
                                : before)
                .replaceFirst(",$", "");
        boolean ofTemperature = TEMPERATURE.matcher(rest).find();
        boolean scaleLetter = ofTemperature && symbol.matches("[cfCF]");
        boolean leading = form == FIRST_WORD && symbol.matches("in|cm|km|mi|psi") && rest.matches("\\p{Lu}.*");
        boolean marked = leading || form == BRACKETED || (form == AFTER_MARK && symbol.matches("[Vm]|(?!min$)..+"));
        boolean depth = form == LAST_WORD && symbol.equals("mm") && before.matches(".*[ _]\\d+");
        if (rest.isEmpty()
                || depth
                || !(marked || scaleLetter || UNMISTAKABLE.matcher(symbol).matches())) {
            return Optional.empty();
        }
        // An identifier such as rain_mm is a name as it stands.
        boolean identifier =
                form == LAST_LETTER || (form == LAST_WORD && part.group().startsWith("_"));
        return UnitText.parse(scaleLetter ? symbol.toUpperCase(Locale.ROOT) : symbol)
                .filter(found -> !ofTemperature || !symbol.matches("in|min"))
                .map(found -> (identifier ? alsoCalled(rest) : renamed(rest))
                        .alsoCalled(before.isEmpty() || form == INNER_WORD ? rest : before)
                        .alsoCalled(form == INNER_WORD ? written : before + part.group())
                        .alsoCalled(BRACKETED.matcher(rest).replaceAll(""))
                        .in(found, Coding.PLAIN));
    }
}
