package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.internal.guard.Resource.Rank;

/** Gives out the places of resources. An Item that is in several needs one in each, and takes them all at once. */
final class Admission {
    private Admission() {}

    /** Admits one Item that waits for this resource, or displaces one for it. Gives that Item, or null if none is due. */
    static @Nullable Actuator serve(Resource resource) {
        Move move = next(resource);
        if (move == null) {
            return null;
        }
        for (Move earlier = earlier(move); earlier != null; earlier = earlier(move)) {
            move = earlier;
        }
        Resource full = move.full();
        if (full == null) {
            move.request().actuator().admit();
            return move.request().actuator();
        }
        Actuator displaced = full.weakest();
        displaced.arbitration.evict();
        return displaced;
    }

    /** The first request that has all its places, or will have once those who are leaving have gone. */
    static Optional<Rank> successor(Resource resource) {
        return resource.queue().stream()
                .takeWhile(request -> resource.canPlace(request, 0))
                .filter(request -> request.actuator().resources.stream().allMatch(each -> each.canPlace(request, 0)))
                .findFirst();
    }

    /** @param full a resource in which an Item must first be displaced; null if the request can be admitted */
    private record Move(Rank request, @Nullable Resource full) {}

    /**
     * The next admission or displacement in this resource, or null. A request that another resource holds up is passed
     * over, so that no place stands empty for it.
     */
    private static @Nullable Move next(Resource resource) {
        int promised = 0;
        for (Rank request : resource.queue()) {
            if (!resource.canPlace(request, promised)) {
                return null;
            }
            boolean possible = true;
            boolean free = true;
            Resource full = null;
            for (Resource each : request.actuator().resources) {
                int ahead = each.equals(resource) ? promised : 0;
                possible &= each.canPlace(request, ahead);
                free &= each.hasPlace(request, ahead);
                full = each.lacking(request, ahead) > 0 ? each : full;
            }
            if (free || (possible && full != null)) {
                return new Move(request, full);
            }
            promised += possible ? 1 : 0;
        }
        return null;
    }

    /** A move with a better rank in any resource of this move's Item, or null. It must be made first. */
    private static @Nullable Move earlier(Move move) {
        for (Resource shared : move.request().actuator().resources) {
            Move other = next(shared);
            if (other != null && Resource.ORDER.compare(other.request(), move.request()) < 0) {
                return other;
            }
        }
        return null;
    }
}
