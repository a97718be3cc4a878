package org.openhab.automation.trellis.recording.internal.cell;

import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A cell that has the look of a number, split into its parts. The digits still hold their marks. A
 * footnote's * or # after it is left out. */
record NumberText(boolean negative, String digits, String exponent, String unit) {
    private static final Pattern FORM = Pattern.compile(
            "([-+−]?)([.,]?\\d(?:[\\d.,'’\\h]{0,60}\\d)?\\.?)([eE][-+]?\\d{1,4})?(?:[*#]|\\h*([^\\d.,:].*))?");

    /** Accountants' negatives: (1.5) and 1.5-. */
    private static final Pattern OTHER_NEGATIVE = Pattern.compile("^\\((\\d[\\d.,]*)\\)$|^(\\d[\\d.,]*)-$");

    private static final Pattern FULL_WIDTH = Pattern.compile("[０-９＋－．，]+");

    static @Nullable NumberText of(String cell) {
        String narrow =
                FULL_WIDTH.matcher(cell).replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC));
        Matcher parts = FORM.matcher(OTHER_NEGATIVE.matcher(narrow).replaceFirst("-$1$2"));
        if (!parts.matches()) {
            return null;
        }
        return new NumberText(
                !parts.group(1).isEmpty() && !parts.group(1).equals("+"),
                parts.group(2),
                Objects.requireNonNullElse(parts.group(3), ""),
                Objects.requireNonNullElse(parts.group(4), ""));
    }

    /** The number as an Item's state would have it. */
    String plain(DecimalMark mark) {
        return (negative ? "-" : "") + mark.plain(digits) + exponent;
    }
}
