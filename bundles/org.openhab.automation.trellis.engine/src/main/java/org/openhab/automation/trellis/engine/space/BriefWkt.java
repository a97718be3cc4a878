package org.openhab.automation.trellis.engine.space;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.locationtech.jts.geom.Geometry;

/**
 * Writes an area whose circles have few sides. A rule over fixed sensors gives the same union in event after event, so
 * the latest texts are remembered.
 */
final class BriefWkt {
    private static final int MOST_REMEMBERED = 256;
    private static final int MOST_PIECES_REMEMBERED = 32;

    private static final Map<Set<Area>, String> LATEST = new ConcurrentHashMap<>();

    private BriefWkt() {}

    static String of(Area area) {
        List<Area> pieces = area.pieces();
        if (pieces.stream().noneMatch(BriefWkt::isCircle)) {
            return area.wkt();
        }
        if (LATEST.size() > MOST_REMEMBERED) {
            LATEST.clear();
        }
        boolean remembered =
                pieces.size() <= MOST_PIECES_REMEMBERED && pieces.stream().allMatch(Round.class::isInstance);
        return remembered ? LATEST.computeIfAbsent(Set.copyOf(pieces), same -> write(pieces)) : write(pieces);
    }

    private static boolean isCircle(Area area) {
        return area instanceof Round && !area.isPoint();
    }

    /** Sorting makes the text the same for any order of the pieces, and so whether or not it was remembered. */
    private static String write(List<Area> pieces) {
        return Overlay.union(pieces.stream()
                        .map(piece -> piece instanceof Round round
                                ? round.briefOutline()
                                : piece.outline().geometry())
                        .sorted(Geometry::compareTo)
                        .toList())
                .wkt();
    }
}
