package org.openhab.automation.trellis.openhab.internal.items;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.items.ItemRegistry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Remembers which sources were Items, to find those that were deleted while openHAB was down. The name alone does not
 * tell: a source that scripts report is no Item either.
 */
public final class ItemsInUse {
    private static final Logger LOGGER = LoggerFactory.getLogger(ItemsInUse.class);

    private final Path file;
    private final ItemRegistry items;
    private final RuleRuntime runtime;
    private @Nullable Set<String> known;

    public ItemsInUse(Path file, ItemRegistry items, RuleRuntime runtime) {
        this.file = file;
        this.items = items;
        this.runtime = runtime;
    }

    /** To be called now and then once the rule sets run. It writes only after a change. */
    public void check() {
        Set<String> now = runtime.plans().values().stream()
                .flatMap(plan -> plan.items().stream())
                .filter(name -> items.get(name) != null)
                .collect(Collectors.toCollection(TreeSet::new));
        Set<String> before = known;
        known = now;
        try {
            if (before == null) {
                before = Files.exists(file) ? Set.copyOf(Files.readAllLines(file)) : Set.of();
                before.stream().filter(name -> items.get(name) == null).forEach(runtime::removed);
            }
            if (!now.equals(before)) {
                Files.write(file, now);
            }
        } catch (IOException e) {
            LOGGER.warn("Could not keep the list of Items in {}: {}", file, e.toString());
        }
    }
}
