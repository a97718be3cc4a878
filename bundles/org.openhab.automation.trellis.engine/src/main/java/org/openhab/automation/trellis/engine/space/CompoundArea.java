package org.openhab.automation.trellis.engine.space;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A union, intersection or difference of two or more areas, which is traced only when a question needs it. */
final class CompoundArea extends Area {
    /** Questions recurse through the parts, and visit one as often as it stands. */
    static final int DEEPEST = 1000;

    private static final int MOST_SHAPES = 2_000_000;

    enum Operation {
        UNION,
        INTERSECTION,
        /** The first part without the others. */
        DIFFERENCE
    }

    private final Operation operation;
    private final List<Area> parts;
    private final Kind kind;
    private final int depth;
    private final int shapes;

    /** @throws IllegalArgumentException past the limits on depth and shapes */
    CompoundArea(Operation operation, List<Area> parts) {
        this.operation = operation;
        this.parts = List.copyOf(parts);
        Kind last = Kind.POINTS;
        int below = 0;
        long count = 0;
        for (Area part : parts) {
            last = part.kind().compareTo(last) > 0 ? part.kind() : last;
            below = part instanceof CompoundArea nested ? Math.max(below, nested.depth) : below;
            count += part instanceof CompoundArea nested ? nested.shapes : 1;
        }
        if (below >= DEEPEST || count > MOST_SHAPES) {
            throw new IllegalArgumentException(
                    "an area is coupled from at most " + MOST_SHAPES + " shapes, nested at most " + DEEPEST + " deep");
        }
        kind = last;
        depth = below + 1;
        shapes = (int) count;
    }

    /** Flattens the operands and drops repeated and empty ones. Only a union may turn out to be empty. */
    static Area of(Operation operation, List<Area> operands) {
        Set<Area> parts = new LinkedHashSet<>();
        for (Area operand : operands) {
            boolean associates = operation != Operation.DIFFERENCE || parts.isEmpty();
            if (associates && operand instanceof CompoundArea nested && nested.operation == operation) {
                parts.addAll(nested.parts);
            } else if (!operand.isEmpty()) {
                parts.add(operand);
            }
        }
        return switch (parts.size()) {
            case 0 -> Area.empty();
            case 1 -> parts.iterator().next();
            default -> new CompoundArea(operation, List.copyOf(parts));
        };
    }

    /** The parts of a union; of any other area, itself. */
    static List<Area> pieces(Area area) {
        return area instanceof CompoundArea union && union.operation == Operation.UNION ? union.parts : List.of(area);
    }

    Operation operation() {
        return operation;
    }

    List<Area> parts() {
        return parts;
    }

    @Override
    public @Nullable Position centre() {
        return switch (kind) {
            case POINTS ->
                Position.mean(extremes(true).stream().map(Round::centre).toList());
            case FLAT -> super.centre();
            case SOLID -> SmallestBall.around(extremes(true), true).centre();
        };
    }

    @Override
    public double size() {
        boolean circles = operation == Operation.UNION
                && parts.size() <= CircleUnion.MOST
                && parts.stream().allMatch(Round.class::isInstance);
        return circles ? CircleUnion.size(parts.stream().map(Round.class::cast).toList()) : super.size();
    }

    @Override
    Kind kind() {
        return kind;
    }

    @Override
    double signedDistance(Position point, boolean inSpace) {
        double distance = parts.get(0).signedDistance(point, inSpace);
        for (int i = 1; i < parts.size(); i++) {
            if (!inSpace && isHollow(parts.get(i))) {
                continue;
            }
            double next = parts.get(i).signedDistance(point, inSpace);
            distance = switch (operation) {
                case UNION -> Math.min(distance, next);
                case INTERSECTION -> Math.max(distance, next);
                case DIFFERENCE -> Math.max(distance, -next);
            };
        }
        return distance;
    }

    /** The circles, polygons and other simple parts, at any depth, whose edges pass through the point. */
    List<Area> edgesThrough(Position point, boolean inSpace) {
        List<Area> found = new ArrayList<>();
        for (Area part : parts) {
            if (part instanceof CompoundArea nested) {
                found.addAll(nested.edgesThrough(point, inSpace));
            } else if (Math.abs(part.signedDistance(point, inSpace)) < TOLERANCE) {
                found.add(part);
            }
        }
        return found;
    }

    /** An intersection or difference of solids gives those of its first part, which holds it. */
    @Override
    List<Round> extremes(boolean inSpace) {
        if (operation == Operation.UNION) {
            return parts.stream()
                    .flatMap(part -> part.extremes(inSpace).stream())
                    .toList();
        }
        return inSpace && isSolid() ? parts.get(0).extremes(true) : super.extremes(inSpace);
    }

    @Override
    PreparedOutline trace() {
        if (operation == Operation.UNION) {
            return Overlay.union(
                    parts.stream().map(part -> part.trace().geometry()).toList());
        }
        PreparedOutline result = parts.get(0).outline();
        for (Area part : parts.subList(1, parts.size())) {
            if (operation == Operation.INTERSECTION) {
                result = Overlay.intersection(result, part.outline());
            } else if (!isHollow(part)) {
                result = Overlay.difference(result, part.outline());
            }
        }
        return result;
    }

    /** Whether the part is a solid taken out of a solid, which is held to leave the shadow whole. */
    private boolean isHollow(Area part) {
        return operation == Operation.DIFFERENCE && parts.get(0).isSolid() && part.isSolid();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CompoundArea that && operation == that.operation && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return 31 * parts.hashCode() + operation.ordinal();
    }
}
