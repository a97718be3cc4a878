package org.openhab.automation.trellis.recording.internal.cell;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file puts between the whole part of a number and its fraction. */
public enum DecimalMark {
    POINT,
    COMMA,
    /** No number shows it. */
    UNKNOWN,
    MIXED;

    private static final Pattern WITH_POINT = Pattern.compile("(?:\\d*|[1-9]\\d{0,2}(?:[,\\h'’]\\d{3})+)(?:\\.\\d*)?");
    /** A field padded to four digits, as in 0123,1, is a number and a quality code. */
    private static final Pattern WITH_COMMA =
            Pattern.compile("(?!0\\d{3},)(?:\\d*|[1-9]\\d{0,2}(?:[.\\h'’]\\d{3})+)(?:,\\d+)?");

    /** Whether these digits and marks are a number where this is the decimal mark. */
    boolean fits(String digits) {
        return (this == COMMA ? WITH_COMMA : WITH_POINT).matcher(digits).matches();
    }

    /** The digits as Java reads them. */
    String plain(String digits) {
        return this == COMMA ? digits.replaceAll("[^\\d,]", "").replace(',', '.') : digits.replaceAll("[^\\d.]", "");
    }

    /** The mark of the numbers that can be read in only one way. */
    static DecimalMark of(Cells values) throws IOException {
        Set<DecimalMark> seen = new HashSet<>();
        values.forEach((cell, line) -> {
            NumberText number = cell.indexOf(',') < 0 && cell.indexOf('.') < 0 ? null : NumberText.of(cell);
            if (number != null && POINT.fits(number.digits()) != COMMA.fits(number.digits())) {
                seen.add(POINT.fits(number.digits()) ? POINT : COMMA);
            }
        });
        return seen.size() > 1 ? MIXED : seen.stream().findAny().orElse(UNKNOWN);
    }
}
