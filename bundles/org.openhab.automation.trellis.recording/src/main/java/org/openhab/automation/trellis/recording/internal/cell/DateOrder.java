package org.openhab.automation.trellis.recording.internal.cell;

/** Which number comes first in a date such as 10/11/12. */
public enum DateOrder {
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST
}
