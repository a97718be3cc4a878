package org.openhab.automation.trellis.language.internal.syntax;

import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.space.Shapes;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.text.Durations;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.language.text.UnitWords;

/** Reads the plain values of attributes and small elements. Each method throws a {@link Mistake} that says what it wanted. */
public final class Scalars {
    private static final Pattern QUANTITY =
            Pattern.compile("([-+−]?(?:\\d++(?:\\.\\d*+)?|\\.\\d++)(?:[eE][-+]?\\d++)?)\\s*+(.*)", Pattern.DOTALL);
    private static final Pattern LIST_ITEM = Pattern.compile("[^\\s,;]+");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}+");

    private Scalars() {}

    public static Value.Quantity quantity(Fragment text) {
        Matcher parts = QUANTITY.matcher(text.text());
        double amount = parts.matches() ? Double.parseDouble(parts.group(1).replace('−', '-')) : Double.NaN;
        if (!Double.isFinite(amount)) {
            throw new Mistake(text, "Expected a number, but found " + text.quoted() + ".");
        }
        if (parts.group(2).startsWith(",")) {
            throw new Mistake(
                    text,
                    "A decimal number has a point, not a comma: "
                            + text.quoted().replace(',', '.') + ".");
        }
        return new Value.Quantity(
                amount, parts.group(2).isEmpty() ? Unit.NONE : unit(text.part(parts.start(2), parts.end(2))));
    }

    public static Unit unit(Fragment symbol) {
        return Unit.parse(symbol.text()).orElseThrow(() -> unknownUnit(symbol, List.of()));
    }

    /** @param alternatives other words that could have been meant here */
    static Mistake unknownUnit(Fragment symbol, List<String> alternatives) {
        List<String> known =
                Stream.concat(UnitWords.all().stream(), alternatives.stream()).toList();
        String hint = UnitWords.temperatureHint(symbol.text()).orElseGet(() -> Suggestions.hint(symbol.text(), known));
        return new Mistake(symbol, "There is no unit " + symbol.quoted() + "." + hint);
    }

    public static double metres(Fragment text) {
        return metres(quantity(text), text);
    }

    public static double metres(Value.Quantity length, Fragment place) {
        if (!length.unit().convertsTo(Unit.METRE)) {
            throw new Mistake(place, "Expected a length, but found " + place.quoted() + ".");
        }
        double metres = length.unit().convert(length.amount(), Unit.METRE);
        if (Math.abs(metres) > Shapes.FARTHEST) {
            throw new Mistake(place, place.quoted() + " is farther than any place on Earth.");
        }
        return metres;
    }

    /** @param name "latitude" or "longitude" */
    public static double degrees(Fragment text, String name, int most) {
        Value.Quantity angle = quantity(text);
        if (Math.abs(angle.amount()) > most
                || !(angle.unit().isBare() || text.text().endsWith("°"))) {
            throw new Mistake(
                    text,
                    "A " + name + " of " + text.oneLine() + " is impossible: it lies between -" + most + " and " + most
                            + " degrees.");
        }
        return angle.amount();
    }

    /** A number from 0 to 1, or a percentage. */
    public static double probability(Fragment text) {
        Value.Quantity number = quantity(text);
        boolean percent = text.text().endsWith("%");
        double chance = percent ? number.amount() / 100 : number.amount();
        if (chance < 0 || chance > 1 || !(percent || number.unit().isBare())) {
            throw new Mistake(text, "Expected a probability from 0 to 1, but found " + text.quoted() + ".");
        }
        return chance;
    }

    public static int count(Fragment text) {
        if (!text.text().matches("\\d{1,9}") || Integer.parseInt(text.text()) == 0) {
            throw new Mistake(text, "Expected a whole number from 1 to 999999999, but found " + text.quoted() + ".");
        }
        return Integer.parseInt(text.text());
    }

    /** Milliseconds. */
    public static long duration(Fragment text) {
        return Durations.parse(text.text()).orElseThrow(() -> {
            String word =
                    text.find(LETTERS).stream().map(Fragment::text).findFirst().orElse("");
            String help = word.equals("m")
                    ? " Minutes are 'min'."
                    : UnitWords.TIME.contains(word) ? "" : Suggestions.hint(word, UnitWords.TIME);
            return new Mistake(
                    text,
                    "Expected a duration from 0 to 100 years, such as '10 minutes', but found " + text.quoted() + "."
                            + help);
        });
    }

    public static long positiveDuration(Fragment text) {
        long millis = duration(text);
        if (millis == 0) {
            throw new Mistake(text, "This duration must be above zero.");
        }
        return millis;
    }

    public static LocalTime clock(Fragment text) {
        try {
            return LocalTime.parse(text.text().indexOf(':') == 1 ? "0" + text.text() : text.text());
        } catch (DateTimeParseException impossible) {
            throw new Mistake(text, "Expected a time of day from 00:00 to 23:59, but found " + text.quoted() + ".");
        }
    }

    public static boolean flag(Fragment text) {
        return choice(text, List.of("true", "false")).equals("true");
    }

    /** The word that the text is, ignoring letter case. */
    public static String choice(Fragment text, List<String> words) {
        return words.stream()
                .filter(text.text()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new Mistake(
                        text,
                        "Expected " + String.join(", ", words.subList(0, words.size() - 1)) + " or "
                                + words.get(words.size() - 1) + ", but found " + text.quoted() + "."
                                + Suggestions.hint(text.text(), words)));
    }

    /** Names between spaces, commas or semicolons. */
    public static List<Fragment> list(Fragment text) {
        return text.find(LIST_ITEM);
    }
}
