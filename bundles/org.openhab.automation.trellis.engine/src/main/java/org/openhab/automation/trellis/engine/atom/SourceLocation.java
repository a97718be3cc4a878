package org.openhab.automation.trellis.engine.atom;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;

/** Where one source stands, and so the {@link Origin} of its next reading. */
final class SourceLocation {
    private static final Sensor BARE = Sensor.named("");

    private final Ground ground;
    private final Value.Text name;

    /** The source's sensor, or {@link #BARE} if it gives no area, zone or location. Sharing that saves a cache miss. */
    private Sensor sensor = BARE;

    private @Nullable Health health;

    /** Where it stands when nothing says otherwise, and where it stands now. */
    private Origin home = Origin.CLOCK;

    private Origin now = Origin.CLOCK;

    /** The hash of the present position. Comparing it detects most moves without a cache miss on the old position. */
    private int hash;

    SourceLocation(String source, Ground ground) {
        this.ground = ground;
        name = new Value.Text(source);
    }

    Origin origin() {
        return now;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean away() {
        return now != home;
    }

    /**
     * Moves it to the home position that this description gives.
     *
     * @param known its health so far, which is kept unless the reliability has changed
     */
    void describe(Sensor described, @Nullable Health known) {
        double reliability = Objects.requireNonNullElse(described.reliability(), 1.0);
        health = known;
        if (known == null || known.reliability() != reliability) {
            health = reliability < 1 ? ground.flow.health(name.text(), reliability) : null;
        }
        sensor = described.area() == null
                        && described.radius() == null
                        && described.zone() == null
                        && described.location() == null
                ? BARE
                : described;
        settle(ground.home(described));
        home = now;
    }

    /**
     * Moves to a point or location, or back home for any other value. True only for a move to a new point or location.
     */
    boolean moveTo(Value place) {
        Position position = ground.position(place);
        if (position == null) {
            now = home;
            hash = Objects.hashCode(home.position());
            return false;
        }
        if (position.hashCode() == hash && position.equals(now.position())) {
            return false;
        }
        settle(position);
        return true;
    }

    private void settle(@Nullable Position position) {
        now = ground.place(name, sensor, health, position);
        hash = Objects.hashCode(position);
    }
}
