package org.openhab.automation.trellis.web.internal.map;

import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.output.Json;
import org.openhab.automation.trellis.runtime.status.Layout;

/**
 * A sensor on the map.
 *
 * @param x null if it has no position
 * @param radius its reach, if that is a circle round its position
 * @param area its reach otherwise
 * @param health {@code good}, {@code unheard} before its first reading, {@code silent} or {@code dropping}
 * @param fixed why it cannot be placed from the page, or null if it can
 */
public record Marker(
        String id,
        @Nullable Double x,
        @Nullable Double y,
        @Nullable Double radius,
        @Nullable Shape area,
        @Nullable String zone,
        String value,
        @Nullable String time,
        long readings,
        long dropped,
        double reliability,
        String health,
        @Nullable String fixed) {

    /** A sensor is dropping when more than one in this many of its updates were no readings. */
    private static final int TOLERATED = 10;

    /** Each source once and by name, as the rule set that knows most about it sees it. */
    public static Collection<SourceStatus> sourcesOf(Collection<Layout> layouts) {
        Comparator<SourceStatus> knowledge = Comparator.<SourceStatus, Boolean>comparing(
                        each -> each.position() != null)
                .thenComparing(SourceStatus::silent)
                .thenComparing(each -> each.zone() != null)
                .thenComparingLong(SourceStatus::readings);
        Map<String, SourceStatus> byName = new TreeMap<>();
        for (Layout layout : layouts) {
            for (SourceStatus source : layout.sources()) {
                byName.merge(source.source(), source, (a, b) -> knowledge.compare(a, b) >= 0 ? a : b);
            }
        }
        byName.keySet().removeIf(name -> name.startsWith(Input.Item.TROUBLE));
        return byName.values();
    }

    public static Marker of(SourceStatus source, @Nullable String fixed) {
        Position position = source.position();
        Area reach = source.area();
        boolean circle = position != null && PathWriter.isCircle(reach) && position.equals(reach.centre());
        return new Marker(
                source.source(),
                position == null ? null : PathWriter.round(position.x()),
                position == null ? null : PathWriter.round(position.y()),
                circle ? reach.radius() : null,
                circle || reach.size() == 0 ? null : Shape.of(reach),
                source.zone(),
                source.value() instanceof Value.Missing ? "" : Values.display(source.value()),
                source.lastTime() == null ? null : Json.time(source.lastTime()),
                source.readings(),
                source.dropped(),
                source.reliability(),
                health(source),
                fixed);
    }

    public static boolean isInTrouble(SourceStatus source) {
        return source.silent() || source.dropped() * TOLERATED > source.readings() + source.dropped();
    }

    private static String health(SourceStatus source) {
        if (source.silent()) {
            return "silent";
        } else if (isInTrouble(source)) {
            return "dropping";
        }
        return source.lastTime() == null ? "unheard" : "good";
    }
}
