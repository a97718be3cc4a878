package org.openhab.automation.trellis.recording.internal.layout;

import java.util.List;

/** What a column is for, with its usual names as {@link Heading#key} gives them, the likeliest first. */
public enum ColumnRole {
    SOURCE("source item itemname entityid entity sensor sensorid sensorname sourceid name device deviceid id"),
    VALUE("value state"),
    UNIT("unit units unitofmeasurement"),
    CONFIDENCE("confidence"),
    /** When a forecast state will hold. */
    VALID("valid"),
    X("x easting"),
    Y("y northing"),
    Z("z altitude alt elevation"),
    LAT("lat latitude locationlat gpslat gpslatitude decimallatitude latdd latitudey"),
    LON(
            "lon lng long longitude locationlong locationlon locationlng gpslon gpslng gpslong gpslongitude decimallongitude londd longdd longitudex"),
    /** Not empty where the row is openHAB's optimistic guess. */
    GUESS("");

    private final List<String> names;

    ColumnRole(String names) {
        this.names = names.isEmpty() ? List.of() : List.of(names.split(" "));
    }

    /** The column with the likeliest of these names, or -1. */
    public int among(List<Heading> headings) {
        List<String> keys = headings.stream().map(Heading::key).toList();
        return names.stream()
                .mapToInt(keys::indexOf)
                .filter(index -> index >= 0)
                .findFirst()
                .orElse(-1);
    }
}
