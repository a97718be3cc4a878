package org.openhab.core.items.events;

import org.openhab.core.types.TimeSeries;

public class ItemTimeSeriesEvent extends ItemEvent {
    public static final String TYPE = ItemTimeSeriesEvent.class.getSimpleName();

    private final TimeSeries timeSeries;

    public ItemTimeSeriesEvent(String itemName, TimeSeries timeSeries) {
        super(itemName, null);
        this.timeSeries = timeSeries;
    }

    public TimeSeries getTimeSeries() {
        return timeSeries;
    }
}
