package org.openhab.automation.trellis.recording.internal.cell;

import java.util.Optional;
import java.util.regex.Pattern;

/** Which number comes first in a date such as 10/11/12. */
public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST;

    private static final Pattern FORM = Pattern.compile("(?i)(?<!\\p{L})([dmy])\\1{0,3}[-/.][dm]{1,2}[-/.][dy]");

    /** The order that a heading such as "Date (MM/DD/YY)" states. */
    public static Optional<DateOrder> statedIn(String heading) {
        return FORM.matcher(heading)
                .results()
                .findFirst()
                .map(form -> values()[
                        "dmy".indexOf(Character.toLowerCase(form.group(1).charAt(0)))]);
    }
}
