package org.openhab.automation.trellis.engine.space;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Finds which of many boxes may hold a point. A grid keeps an R-tree's answer for each of its cells, so a search costs
 * the same however many boxes there are; only in a crowded cell is the tree asked again. Thread-safe.
 */
final class BoxIndex {
    private static final int CELLS_PER_BOX = 4;
    private static final int CROWD = 8;
    private static final int CROWDED = -1;

    private final STRtree tree = new STRtree();
    private final Envelope extent = new Envelope();
    private final int side;
    private final double cellWidth;
    private final double cellHeight;

    /** For each cell, row by row, where its boxes begin in {@link #members}; one more for the end of the last. */
    private final int[] starts;

    private final int[] members;

    /** Each box must be empty, or have both width and height. */
    BoxIndex(List<Envelope> boxes) {
        for (int i = 0; i < boxes.size(); i++) {
            tree.insert(boxes.get(i), i);
            extent.expandToInclude(boxes.get(i));
        }
        side = (int) Math.ceil(Math.sqrt(CELLS_PER_BOX * boxes.size()));
        cellWidth = extent.getWidth() / side;
        cellHeight = extent.getHeight() / side;
        starts = new int[side * side + 1];
        IntStream.Builder all = IntStream.builder();
        // These queries also build the tree, which must not be left to racing threads.
        for (int cell = 0; cell < side * side; cell++) {
            double west = extent.getMinX() + cell % side * cellWidth;
            double south = extent.getMinY() + cell / side * cellHeight;
            int[] found = query(new Envelope(west, west + cellWidth, south, south + cellHeight));
            int[] kept = found.length > CROWD ? new int[] {CROWDED} : found;
            Arrays.stream(kept).forEach(all);
            starts[cell + 1] = starts[cell] + kept.length;
        }
        members = all.build().toArray();
    }

    /** The lowest index that passes the test, which only boxes that hold the point may pass; -1 if there is none. */
    int first(Position point, IntPredicate test) {
        if (!extent.covers(point.x(), point.y())) {
            return -1;
        }
        int column = Math.min(side - 1, (int) ((point.x() - extent.getMinX()) / cellWidth));
        int row = Math.min(side - 1, (int) ((point.y() - extent.getMinY()) / cellHeight));
        int cell = row * side + column;
        for (int at = starts[cell]; at < starts[cell + 1]; at++) {
            if (members[at] == CROWDED) {
                return Arrays.stream(query(new Envelope(Planar.coordinate(point))))
                        .filter(test)
                        .findFirst()
                        .orElse(-1);
            }
            if (test.test(members[at])) {
                return members[at];
            }
        }
        return -1;
    }

    private int[] query(Envelope box) {
        List<?> found = tree.query(box);
        return found.stream().mapToInt(Integer.class::cast).sorted().toArray();
    }
}
