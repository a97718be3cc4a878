package org.openhab.core.persistence;

import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/** Keeps only the name. */
public class FilterCriteria {
    private @Nullable String itemName;

    public enum Ordering {
        ASCENDING,
        DESCENDING
    }

    public FilterCriteria setItemName(String name) {
        itemName = name;
        return this;
    }

    public @Nullable String getItemName() {
        return itemName;
    }

    public FilterCriteria setBeginDate(ZonedDateTime begin) {
        return this;
    }

    public FilterCriteria setEndDate(ZonedDateTime end) {
        return this;
    }

    public FilterCriteria setOrdering(Ordering ordering) {
        return this;
    }

    public FilterCriteria setPageSize(int size) {
        return this;
    }
}
