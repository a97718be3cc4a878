package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Command.Reason;

/**
 * The claims that hold an Item with the same command. The command goes out for the first of them, and {@code cleared}
 * goes out when the last one leaves.
 */
final class Hold {
    /** What has become of the command. Once it has arrived, later repeats and steps change nothing here. */
    enum Delivery {
        PENDING,
        ARRIVED,
        REFUSED,
        OFFLINE
    }

    final Value value;
    final boolean update;
    final int priority;
    final long order;
    final Set<Claim> claims = new LinkedHashSet<>();

    /** When the command went out, from which {@code minon} counts. */
    long since;

    Delivery delivery = Delivery.PENDING;

    /** The {@code cleared} of a claim that is or was in this hold. It is used if the last claim to leave has none. */
    @Nullable
    String owed;

    Hold(Value value, Demand demand, long order, long since) {
        this.value = value;
        this.order = order;
        this.since = since;
        update = demand.update();
        priority = demand.priority();
    }

    /** Whether the command is not known to have reached the device, so that no guard counts from it. */
    boolean lost() {
        return delivery == Delivery.REFUSED || delivery == Delivery.OFFLINE;
    }

    /** The {@code cleared} that is due if this claim is the last to leave. */
    @Nullable
    Command cleared(Claim last, Reason reason) {
        String text = last.demand.cleared() != null ? last.demand.cleared() : owed;
        return text == null ? null : last.demand.command(new Value.Text(text), true, reason);
    }

    Claim first() {
        return claims.iterator().next();
    }
}
