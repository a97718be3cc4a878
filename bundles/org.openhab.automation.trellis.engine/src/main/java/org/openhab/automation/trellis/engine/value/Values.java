package org.openhab.automation.trellis.engine.value;

import java.time.ZoneId;
import java.util.Locale;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value.Quantity;

/** Values from and to text. */
public final class Values {
    private Values() {}

    /**
     * Reads an Item's state or a cell.
     *
     * <ul>
     *   <li>A blank, NULL, UNDEF, NaN and infinity, in any letter case, are missing.
     *   <li>"12.5", "1E+2", "77 °F" and "30°C" are quantities. So is a number, a space and one unknown word.
     *   <li>"52.1,4.5" and "52.1,4.5,12" are locations, whether or not such a place exists.
     *   <li>An ISO 8601 date and time with an offset is a time.
     *   <li>Anything else is text, without the white space round it.
     * </ul>
     */
    public static Value parse(String state) {
        return StateReader.read(state, null);
    }

    /** As {@link #parse(String)}, and a date and time without an offset is a time in this zone. */
    public static Value parse(String state, ZoneId zone) {
        return StateReader.read(state, zone);
    }

    /** A quantity, or missing if the amount is not finite. */
    public static Value quantity(double amount, Unit unit) {
        // Adding zero turns -0.0 into 0.0, so that equal amounts make equal records.
        return Double.isFinite(amount) ? new Quantity(amount + 0.0, unit) : Value.MISSING;
    }

    /** A value as a condition: ON and OPEN are true, OFF and CLOSED false, and what is neither is missing. */
    public static Value truth(Value value) {
        if (value instanceof Value.Text text) {
            return switch (text.text().toUpperCase(Locale.ROOT)) {
                case "ON", "OPEN", "TRUE" -> Value.TRUE;
                case "OFF", "CLOSED", "FALSE" -> Value.FALSE;
                default -> Value.MISSING;
            };
        }
        return value instanceof Value.Truth ? value : Value.MISSING;
    }

    /**
     * The value as a person would write it: "31.5 °C", "ON", "North". Also a valid Item state where there is one, so a
     * truth is ON or OFF and a missing value UNDEF. Fractions are rounded to twelve significant digits.
     */
    public static String display(Value value) {
        return Display.of(value);
    }

    /**
     * A text that loses nothing, for saved state: a letter for the kind, then the content. A later release may add
     * letters, and must keep the meaning of these.
     *
     * <table>
     * <caption>The stored forms</caption>
     * <tr><td>missing<td>{@code M}
     * <tr><td>quantity<td>{@code Q31.5 °C}, or {@code Q31.5} if bare
     * <tr><td>text<td>{@code SNorth}, with nothing escaped
     * <tr><td>truth<td>{@code B1} or {@code B0}
     * <tr><td>time<td>{@code T1700000000000}, in milliseconds since 1970 UTC
     * <tr><td>time of day<td>{@code C21600000}, in milliseconds since midnight
     * <tr><td>spans<td>{@code D0,10,20,30}: each begin and end
     * <tr><td>position<td>{@code P1.0,2.0,0.0}
     * <tr><td>location<td>{@code L52.1,4.5,0.0}
     * <tr><td>area<td>{@code R} and the area's own encoding
     * <tr><td>sources<td>{@code N2:s13:s22}: a list of names
     * <tr><td>instances<td>{@code I} and a list of instances, each a list of names and encoded values in turn
     * </table>
     *
     * Numbers are as {@link Double#toString} writes them. In a list, each item follows its length in UTF-16 code units
     * and a colon.
     */
    public static String encode(Value value) {
        return Codec.encode(value);
    }

    /**
     * Reads what {@link #encode} wrote.
     *
     * @throws IllegalArgumentException if the text is damaged
     */
    public static Value decode(String text) {
        return Codec.decode(text);
    }
}
