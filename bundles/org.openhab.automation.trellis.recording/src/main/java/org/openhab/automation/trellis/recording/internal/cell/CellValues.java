package org.openhab.automation.trellis.recording.internal.cell;

import java.io.IOException;
import java.text.Normalizer;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Reads the values of one file. */
public final class CellValues {
    /** The most characters in a value or a name. */
    public static final int MAX_LENGTH = 4096;

    private static final Set<String> ABSENT = Set.of(
            "NULL", "UNDEF", "null", "undef", "NA", "N/A", "n/a", "#N/A", "-", "--", "---", "----", "-----", "------",
            "—", "–", "***", "* * *", "--.-", "--.--", "---.-", "\\N");
    /** These may be states or names, so they mean "missing" only among numbers. */
    private static final Set<String> WORDS_FOR_ABSENT = Set.of("M", "MM", "NONE", "NODATA", "NO DATA");
    /** A field padded to four digits, then its quality code: +0050,1. */
    private static final Pattern CODED = Pattern.compile("[-+]?0\\d{3},\\w");

    private static final Pattern NOT_A_NUMBER =
            Pattern.compile("[-+]?(?:NaN|Inf|Infinity|∞)|#[A-Z/0]{3,7}[!?]|#{3,}|Err:\\d{3}", Pattern.CASE_INSENSITIVE);
    private static final Pattern THOUSANDS = Pattern.compile("[-+−]?\\d{1,3}\\.\\d{3}(?!\\d)");

    /** Where the cells come from. */
    public enum Origin {
        /** Items' states, in which a number has only one form. */
        PROGRAM,
        /** A table in which a comma mostly separates cells, so a point is a decimal point. */
        COMMA_TABLE,
        OTHER_TABLE,
        /** Its numbers have a decimal point, whatever the user says of texts. */
        WORKBOOK
    }

    private final Origin origin;
    private final ZoneId zone;
    private final Cells all;
    private final Consumer<String> notes;
    private @Nullable DecimalMark mark;

    /** If the mark is null, the file must show it. */
    public CellValues(@Nullable DecimalMark mark, Origin origin, ZoneId zone, Cells all, Consumer<String> notes) {
        this.zone = zone;
        this.mark = mark;
        this.origin = origin == Origin.COMMA_TABLE && mark != null ? Origin.OTHER_TABLE : origin;
        this.all = all;
        this.notes = notes;
    }

    /** Whether the cell says that there is no value. */
    public static boolean isAbsent(String cell) {
        return cell.isEmpty() || (!Character.isDigit(cell.charAt(cell.length() - 1)) && ABSENT.contains(cell));
    }

    /** Whether the value is a word that, in a column of numbers, says that there is none. */
    public static boolean standsForNoNumber(Value value) {
        return value instanceof Value.Text text
                && WORDS_FOR_ABSENT.contains(text.text().toUpperCase(Locale.ROOT));
    }

    /** Refuses a text that cannot be kept as it is. */
    public static void checkText(String cell) throws BadCell {
        if (cell.length() > MAX_LENGTH) {
            throw BadCell.unreadable(BadCell.quote(cell) + " is longer than " + MAX_LENGTH + " characters");
        }
        if (cell.indexOf('\uFFFD') >= 0) {
            throw BadCell.unreadable(BadCell.quote(cell)
                    + " is in another encoding. Save the file as UTF-8, or give --encoding, such as windows-1252.");
        }
    }

    /**
     * The value of a cell.
     *
     * @param unit that of a number which has none
     * @throws IOException if the file as a whole is ambiguous
     */
    public Value read(String cell, Unit unit, long line) throws BadCell, IOException {
        if (isAbsent(cell)) {
            return Value.MISSING;
        }
        checkText(cell);
        if (isPlain(cell) && Values.parse(cell) instanceof Value.Quantity plain) {
            return plain.unit().equals(Unit.NONE) ? new Value.Quantity(plain.amount(), unit) : respelled(plain);
        }
        if (origin != Origin.PROGRAM && CODED.matcher(cell).matches()) {
            return new Value.Text(cell);
        }
        NumberText number = origin == Origin.PROGRAM || Character.isLetter(cell.charAt(0)) ? null : NumberText.of(cell);
        DecimalMark itsMark = number == null ? null : markOf(number.digits(), unit, line);
        if (number != null && itsMark != null) {
            String plain = number.plain(itsMark);
            if (Double.isInfinite(Double.parseDouble(plain))) {
                throw BadCell.impossible(BadCell.quote(cell) + " is not a finite number");
            }
            if (Values.parse((plain + " " + number.unit()).strip()) instanceof Value.Quantity quantity) {
                return number.unit().isEmpty() ? new Value.Quantity(quantity.amount(), unit) : respelled(quantity);
            }
        }
        if (NOT_A_NUMBER.matcher(cell).matches()) {
            throw BadCell.impossible(BadCell.quote(cell) + " is not a finite number");
        }
        Value value = Values.parse(cell, zone);
        if (value instanceof Value.Location place && !place.coordinates().possible()) {
            throw BadCell.impossible(BadCell.quote(cell) + " is not a place on Earth");
        }
        // macOS writes accents as separate characters, and rules are typed with whole ones.
        return value instanceof Value.Text text
                ? new Value.Text(Normalizer.normalize(text.text(), Normalizer.Form.NFC))
                : value;
    }

    /** The amount in a cell that must hold a number; NaN if it has no value. */
    public double amount(String cell, Unit unit, String what, long line) throws BadCell, IOException {
        Value value = read(cell, unit, line);
        if (value instanceof Value.Quantity quantity && quantity.unit().convertsTo(unit)) {
            return quantity.unit().convert(quantity.amount(), unit);
        }
        if (value instanceof Value.Missing) {
            return Double.NaN;
        }
        throw BadCell.unreadable(BadCell.quote(cell) + " is not " + what);
    }

    /** Knows a logger's spelling of the cell's own unit, as in "44 F". */
    private static Value.Quantity respelled(Value.Quantity number) {
        return number.unit().isKnown()
                ? number
                : new Value.Quantity(
                        number.amount(), UnitText.parse(number.unit().symbol()).orElse(number.unit()));
    }

    /** Whether the cell's marks mean the same in this file as in an Item's state. Nearly all cells pass. */
    private boolean isPlain(String cell) {
        boolean plainPoint = origin != Origin.OTHER_TABLE
                || mark == DecimalMark.POINT
                || !THOUSANDS.matcher(cell).lookingAt();
        return plainPoint && cell.indexOf(',') < 0 && "-*#".indexOf(cell.charAt(cell.length() - 1)) < 0;
    }

    /** The mark with which to read these digits; null if they are no number in this file. */
    private @Nullable DecimalMark markOf(String digits, Unit unit, long line) throws IOException {
        boolean point = DecimalMark.POINT.fits(digits);
        boolean comma = DecimalMark.COMMA.fits(digits);
        boolean commaSeparated = origin != Origin.OTHER_TABLE;
        boolean hasComma = digits.indexOf(',') >= 0;
        if (!comma || (!hasComma && (commaSeparated || digits.indexOf('.') < 0))) {
            return point ? DecimalMark.POINT : null;
        }
        if (mark == null) {
            settle(DecimalMark.of(all));
        }
        // 7,870 °C cannot be thousands.
        if (mark == DecimalMark.UNKNOWN
                && hasComma
                && point
                && Ranges.exclude(Double.parseDouble(DecimalMark.POINT.plain(digits)), unit)) {
            settle(DecimalMark.COMMA);
        }
        if (!point) {
            // Among decimal points, a quoted "52,4" is a latitude and a longitude.
            boolean location = mark == DecimalMark.POINT || (mark == DecimalMark.MIXED && commaSeparated);
            return location ? null : DecimalMark.COMMA;
        }
        if (mark == DecimalMark.POINT || mark == DecimalMark.COMMA) {
            return mark;
        }
        if (mark == DecimalMark.UNKNOWN && !hasComma) {
            notes.accept("the point in numbers such as 1.234 was read as a decimal point; --decimal-mark changes that");
            return DecimalMark.POINT;
        }
        throw new IOException("the file does not tell whether the mark in " + BadCell.quote(digits) + " on line " + line
                + " is for decimals or thousands. Give --decimal-mark , or --decimal-mark .");
    }

    private void settle(DecimalMark found) {
        mark = found;
        if (found == DecimalMark.COMMA) {
            notes.accept("the comma in numbers was read as a decimal mark; --decimal-mark changes that");
        }
    }
}
