package org.openhab.automation.trellis.engine.space;

import java.lang.ref.SoftReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An area on the ground plane or a solid. Immutable, and safe to share between threads. */
public abstract sealed class Area permits Empty, Round, Figure, Polyhedron, CompoundArea {
    /** Distances under this are zero. */
    static final double TOLERANCE = 1e-3;

    /** What an area is made of. A combination is of the last kind among its parts. */
    enum Kind {
        POINTS,
        FLAT,
        SOLID
    }

    /** Soft, because an outline is large, can be traced again, and its event may be kept for long. */
    private volatile @Nullable SoftReference<PreparedOutline> traced;

    Area() {}

    /** The area that has no point. */
    public static Area empty() {
        return Empty.INSTANCE;
    }

    /** The area that is just this point. */
    public static Area at(Position position) {
        return around(position, 0, 2);
    }

    /** A circle, or in three dimensions a sphere. Empty if the radius is negative, or a number is out of range. */
    public static Area around(Position centre, double radius, int dimensions) {
        boolean possible = radius >= 0 && radius <= Shapes.FARTHEST && Shapes.possible(centre);
        return possible ? new Round(centre, radius, dimensions == 3) : empty();
    }

    /** The union of the areas. It drops repeats and computes no geometry. */
    public static Area union(List<Area> areas) {
        return areas.size() == 1 ? areas.get(0) : CompoundArea.of(CompoundArea.Operation.UNION, areas);
    }

    /**
     * Reads what {@link #encode} wrote.
     *
     * @throws IllegalArgumentException if the text is damaged
     */
    public static Area decode(String text) {
        return AreaCodec.decode(text);
    }

    /** A text that loses nothing, for saved state. */
    public final String encode() {
        return AreaCodec.encode(this);
    }

    public final boolean isEmpty() {
        return this instanceof Empty;
    }

    /** The parts of a union, which may overlap; of any other area, itself. It computes no geometry. */
    public final List<Area> pieces() {
        return CompoundArea.pieces(this);
    }

    public final boolean isPoint() {
        return this instanceof Round round && round.radius() == 0;
    }

    public final boolean isSolid() {
        return kind() == Kind.SOLID;
    }

    /** The centroid; null if the area is empty. */
    public @Nullable Position centre() {
        return outline().centroid();
    }

    /** The radius of a circle or sphere; for other areas, that of the smallest enclosing circle or sphere. */
    public double radius() {
        return SmallestBall.around(extremes(isSolid()), isSolid()).radius();
    }

    /** Square metres on the ground plane. */
    public double size() {
        return outline().size();
    }

    /** Well-known text, to a micrometre. That of a solid is its shadow on the ground. */
    public String wkt() {
        return outline().wkt();
    }

    /**
     * The same for output that is written with every event. A circle, alone or in a union, is a polygon of 64 sides that has
     * its size, and strays from its edge by about 0.1 % of the radius.
     */
    public final String briefWkt() {
        return BriefWkt.of(this);
    }

    @Override
    public final String toString() {
        return encode();
    }

    abstract Kind kind();

    /**
     * How far the point is from the edge, negative inside. For a combination the true distance may be greater.
     *
     * @param inSpace whether the heights of points and solids count, or only their shadows
     */
    abstract double signedDistance(Position point, boolean inSpace);

    /** Points and circles (in space, spheres) whose convex hull is this area's. */
    List<Round> extremes(boolean inSpace) {
        return Round.points(outline().vertices());
    }

    /** Computes what {@link #outline} remembers. */
    abstract PreparedOutline trace();

    final PreparedOutline outline() {
        SoftReference<PreparedOutline> reference = traced;
        PreparedOutline outline = reference == null ? null : reference.get();
        if (outline == null) {
            outline = trace();
            traced = new SoftReference<>(outline);
        }
        return outline;
    }
}
