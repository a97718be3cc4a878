package org.openhab.automation.trellis.openhab.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleListener;
import org.osgi.framework.Constants;
import org.osgi.service.component.ComponentContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts {@link Trellis} unless another version of the add-on should run instead: two would share the saved files and
 * send every command twice. The newest runs. A version from before there was an election cannot stand down, so it wins.
 */
@Component(
        immediate = true,
        service = {})
public final class Election {
    private static final Logger LOGGER = LoggerFactory.getLogger(Election.class);
    private static final String DESCRIPTION = "OSGI-INF/" + Election.class.getName() + ".xml";

    private final ComponentContext component;
    private final BundleContext context;
    private final BundleListener listener = this::bundleChanged;

    @Activate
    public Election(ComponentContext component) {
        this.component = component;
        context = component.getBundleContext();
        context.addBundleListener(listener);
        decide();
    }

    @Deactivate
    void deactivate() {
        context.removeBundleListener(listener);
    }

    /** A sentence for each other version that is installed and stands by. */
    static List<String> problems(BundleContext context) {
        return others(context)
                .map(other -> "Trellis " + other.getVersion()
                        + " is installed too, and does nothing. Keep one file in the addons folder.")
                .toList();
    }

    private static Stream<Bundle> others(BundleContext context) {
        Bundle own = context.getBundle();
        return Arrays.stream(context.getBundles())
                .filter(other -> !other.equals(own) && own.getSymbolicName().equals(other.getSymbolicName()));
    }

    /** At a shutdown the winner may stop first, and nothing should start then. */
    private void bundleChanged(BundleEvent event) {
        if (context.getBundle().getSymbolicName().equals(event.getBundle().getSymbolicName())
                && (event.getType() == BundleEvent.STARTED || event.getType() == BundleEvent.STOPPED)
                && context.getBundle(Constants.SYSTEM_BUNDLE_ID).getState() != Bundle.STOPPING) {
            decide();
        }
    }

    private synchronized void decide() {
        Bundle own = context.getBundle();
        Optional<Bundle> winner = others(context)
                .filter(other -> other.getState() == Bundle.STARTING || other.getState() == Bundle.ACTIVE)
                .filter(other -> other.getEntry(DESCRIPTION) == null
                        || other.getVersion().compareTo(own.getVersion()) > 0)
                .findFirst();
        if (winner.isEmpty()) {
            component.enableComponent(Trellis.class.getName());
        } else {
            component.disableComponent(Trellis.class.getName());
            LOGGER.warn(
                    "Trellis {} stands down, because {} is running. Keep one file in the addons folder.",
                    own.getVersion(),
                    winner.get().getVersion());
        }
    }
}
