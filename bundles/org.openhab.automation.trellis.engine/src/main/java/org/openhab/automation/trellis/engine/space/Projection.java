package org.openhab.automation.trellis.engine.space;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.densify.Densifier;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.GeometryFixer;

/**
 * Turns degrees into metres east and north of an origin, and back. Altitude passes through as z.
 *
 * <p>A place on the WGS 84 ellipsoid is seen from the centre of the sphere that fits the ellipsoid best at the origin,
 * and drawn at its bearing and arc length: an azimuthal equidistant map. Lengths across the bearing stretch by about
 * 4 mm per km at 30 km from the origin, and by 0.1 % at 500 km. Poles and the date line need no special care.
 */
public final class Projection {
    private static final double EQUATORIAL_RADIUS = 6_378_137;
    private static final double FLATTENING = 1 / 298.257223563;

    /** The polar radius over the equatorial one, squared. */
    private static final double SQUASH = (1 - FLATTENING) * (1 - FLATTENING);

    /** Degrees. A side that is straight in degrees bends on the map, but by under 1 mm over this length. */
    private static final double LONGEST_SIDE = 0.001;

    private final Coordinates origin;
    private final Position east;
    private final Position north;
    private final Position up;
    private final double radius;
    private final Position eye;

    public Projection(Coordinates origin) {
        this.origin = new Coordinates(origin.lat(), Math.IEEEremainder(origin.lon(), 360), origin.altitude());
        double lat = Math.toRadians(origin.lat());
        double lon = Math.toRadians(origin.lon());
        east = new Position(-Math.sin(lon), Math.cos(lon), 0);
        up = new Position(Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat));
        north = up.cross(east);
        radius = EQUATORIAL_RADIUS * (1 - FLATTENING) / (1 - (1 - SQUASH) * up.z() * up.z());
        eye = earthCentred(origin).minus(up.times(radius));
    }

    public Coordinates origin() {
        return origin;
    }

    public Position project(Coordinates coordinates) {
        Position offset = earthCentred(coordinates).minus(earthCentred(origin));
        double x = offset.dot(east);
        double y = offset.dot(north);
        double across = Math.sqrt(x * x + y * y);
        double arc = radius * Math.atan2(across, radius + offset.dot(up));
        return across == 0
                ? new Position(0, arc, coordinates.altitude())
                : new Position(x * arc / across, y * arc / across, coordinates.altitude());
    }

    /** Projects an area whose x and y are longitude and latitude; a radius is in metres already. */
    public Area project(Area degrees) {
        if (degrees instanceof Round round) {
            return new Round(projectDegrees(round.centre()), round.radius(), round.isSolid());
        }
        if (degrees instanceof CompoundArea combination) {
            return CompoundArea.of(
                    combination.operation(),
                    combination.parts().stream().map(this::project).toList());
        }
        if (degrees instanceof Polyhedron polyhedron) {
            return new Polyhedron(
                    polyhedron.corners().stream().map(this::projectDegrees).toList());
        }
        Geometry sides = Longitudes.unwrap(degrees.outline().geometry());
        double step = Math.max(LONGEST_SIDE, sides.getLength() / Shapes.MOST_VERTICES);
        Densifier densifier = new Densifier(sides);
        densifier.setDistanceTolerance(step);
        densifier.setValidate(false);
        Geometry metres = Planar.map(densifier.getResultGeometry(), this::projectDegrees);
        return Figure.of(metres.isValid() ? metres : GeometryFixer.fix(metres));
    }

    public Coordinates unproject(Position position) {
        double arc = position.onGround().length();
        Position ray = up.times(Math.cos(arc / radius));
        if (arc > 0) {
            Position bearing = east.times(position.x() / arc).plus(north.times(position.y() / arc));
            ray = ray.plus(bearing.times(Math.sin(arc / radius)));
        }
        // Where the ray from the eye leaves the ellipsoid.
        double a = unsquashedDot(ray, ray);
        double halfB = unsquashedDot(eye, ray);
        double c = unsquashedDot(eye, eye) - EQUATORIAL_RADIUS * EQUATORIAL_RADIUS;
        Position place = eye.plus(ray.times((Math.sqrt(halfB * halfB - a * c) - halfB) / a));
        return new Coordinates(
                Math.toDegrees(Math.atan2(place.z(), SQUASH * place.onGround().length())),
                Math.toDegrees(Math.atan2(place.y(), place.x())),
                position.z());
    }

    private Position projectDegrees(Position lonLat) {
        return project(new Coordinates(lonLat.y(), lonLat.x(), lonLat.z()));
    }

    private static double unsquashedDot(Position a, Position b) {
        return a.x() * b.x() + a.y() * b.y() + a.z() * b.z() / SQUASH;
    }

    private static Position earthCentred(Coordinates place) {
        double lat = Math.toRadians(place.lat());
        double lon = Math.toRadians(place.lon());
        double sin = Math.sin(lat);
        double normal = EQUATORIAL_RADIUS / Math.sqrt(1 - (1 - SQUASH) * sin * sin);
        double fromAxis = normal * Math.cos(lat);
        return new Position(fromAxis * Math.cos(lon), fromAxis * Math.sin(lon), normal * SQUASH * sin);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Projection that && origin.equals(that.origin);
    }

    @Override
    public int hashCode() {
        return origin.hashCode();
    }
}
