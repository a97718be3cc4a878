package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openhab.automation.trellis.engine.value.Value;

/** The listeners of one event or state. Each listens at a place: a source, a zone or everywhere. */
final class Audience<T> {
    private final Map<Place, List<T>> byPlace = new LinkedHashMap<>();
    private final List<T> atSources = new ArrayList<>();
    private final List<T> atZones = new ArrayList<>();

    void add(Place place, T listener) {
        byPlace.computeIfAbsent(place, key -> new ArrayList<>(1)).add(listener);
        if (!place.equals(Place.EVERYWHERE)) {
            (place.source() instanceof Value.Missing ? atZones : atSources).add(listener);
        }
    }

    void clear() {
        byPlace.clear();
        atSources.clear();
        atZones.clear();
    }

    /**
     * Tells the listeners that something at this place concerns. If it has no source, it concerns the listeners of
     * every source, and if it has no zone, those of every zone.
     */
    void tell(Place place, Consumer<T> message) {
        at(Place.EVERYWHERE).forEach(message);
        (place.source() instanceof Value.Missing ? atSources : at(place.keeping(true, false))).forEach(message);
        (place.zone() instanceof Value.Missing ? atZones : at(place.keeping(false, true))).forEach(message);
    }

    private List<T> at(Place place) {
        return byPlace.getOrDefault(place, List.of());
    }
}
