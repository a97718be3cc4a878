package org.openhab.automation.trellis.engine.space;

/** The only area without a point: a coupling whose result is empty returns this. */
final class Empty extends Area {
    static final Empty INSTANCE = new Empty();

    private Empty() {}

    @Override
    public double radius() {
        return 0;
    }

    @Override
    Kind kind() {
        return Kind.POINTS;
    }

    @Override
    double signedDistance(Position point, boolean inSpace) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    PreparedOutline trace() {
        return new PreparedOutline(Planar.FACTORY.createPolygon());
    }
}
