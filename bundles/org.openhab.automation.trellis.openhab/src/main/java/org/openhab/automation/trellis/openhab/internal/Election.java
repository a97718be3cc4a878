package org.openhab.automation.trellis.openhab.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceRegistration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides which of the installed versions of the add-on runs: two would share the saved files and send every command
 * twice. The newest does. A version from before there was an election cannot stand down, so it wins.
 */
final class Election {
    private static final Logger LOGGER = LoggerFactory.getLogger(Election.class);

    /** A version that has this file holds an election too. */
    private static final String MARK = "OSGI-INF/" + Addon.class.getName() + ".xml";

    private final BundleContext context;
    private final Bundle own;
    private boolean lost;

    Election(BundleContext context) {
        this.context = context;
        own = context.getBundle();
    }

    boolean uncontested() {
        return others().findAny().isEmpty();
    }

    /** Whether another version should run now. Logs each defeat once. */
    boolean lost() {
        Optional<Bundle> winner = others().filter(
                        other -> other.getState() == Bundle.STARTING || other.getState() == Bundle.ACTIVE)
                .filter(other ->
                        other.getEntry(MARK) == null || other.getVersion().compareTo(own.getVersion()) > 0)
                .findFirst();
        if (winner.isPresent() && !lost) {
            LOGGER.warn(
                    "Trellis {} stands down, because {} is running. Keep one file in the addons folder.",
                    own.getVersion(),
                    winner.get().getVersion());
        }
        lost = winner.isPresent();
        return lost;
    }

    /**
     * Whether the others have withdrawn their services, which openHAB would not take twice. One that is stopping may still
     * have them. At a shutdown the winner may stop first, and that leaves no vacancy.
     */
    boolean vacant() {
        return context.getBundle(Constants.SYSTEM_BUNDLE_ID).getState() != Bundle.STOPPING
                && others().noneMatch(Election::hasServices);
    }

    /** Registers a service that shows the others there is no vacancy, also while this version sets up or closes down. */
    ServiceRegistration<?> takeOffice() {
        return context.registerService(Election.class, this, null);
    }

    /** A sentence for each other version that is installed. */
    List<String> problems() {
        return others().map(other -> "Trellis " + other.getVersion()
                        + " is installed too, and does nothing. Keep one file in the addons folder.")
                .toList();
    }

    private static boolean hasServices(Bundle bundle) {
        try {
            return bundle.getRegisteredServices() != null;
        } catch (IllegalStateException uninstalled) {
            return false;
        }
    }

    private Stream<Bundle> others() {
        return Arrays.stream(context.getBundles())
                .filter(other -> !other.equals(own) && own.getSymbolicName().equals(other.getSymbolicName()));
    }
}
