package org.openhab.automation.trellis.web.internal.trial;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.value.Reading;

/**
 * Readings from one period.
 *
 * @param standing the states that Items had when it began, where rules need one and no early reading gives it
 * @param lacking the sources that it has no reading of, at least to begin with
 * @param notes sentences about where the readings came from and what is missing; complete once they have been read
 */
public record Past(
        Site site,
        long from,
        long to,
        List<Reading> standing,
        Set<String> lacking,
        Supplier<List<String>> notes,
        Readings readings) {
    /** Gives them in time order, once. */
    @FunctionalInterface
    public interface Readings {
        void forEach(Consumer<Reading> action) throws IOException;
    }
}
