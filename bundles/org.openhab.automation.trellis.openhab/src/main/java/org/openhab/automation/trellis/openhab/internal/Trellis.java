package org.openhab.automation.trellis.openhab.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.servlet.Servlet;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.openhab.ReadingReporter;
import org.openhab.automation.trellis.openhab.internal.automation.ModuleHandlers;
import org.openhab.automation.trellis.openhab.internal.automation.ModuleTypes;
import org.openhab.automation.trellis.openhab.internal.automation.Triggers;
import org.openhab.automation.trellis.openhab.internal.automation.TroubleTriggers;
import org.openhab.automation.trellis.openhab.internal.console.TrellisCommand;
import org.openhab.automation.trellis.openhab.internal.items.ItemFeed;
import org.openhab.automation.trellis.openhab.internal.items.ItemOutlet;
import org.openhab.automation.trellis.openhab.internal.items.ItemSensors;
import org.openhab.automation.trellis.openhab.internal.items.ItemsInUse;
import org.openhab.automation.trellis.openhab.internal.items.MissingItems;
import org.openhab.automation.trellis.openhab.internal.items.ReportedReadings;
import org.openhab.automation.trellis.openhab.internal.items.TypeMistakes;
import org.openhab.automation.trellis.openhab.internal.page.ApiResource;
import org.openhab.automation.trellis.openhab.internal.page.PageHost;
import org.openhab.automation.trellis.openhab.internal.page.PageServlet;
import org.openhab.automation.trellis.openhab.internal.page.PageTile;
import org.openhab.automation.trellis.openhab.internal.page.StoredRules;
import org.openhab.automation.trellis.openhab.internal.rulesets.FileRuleSets;
import org.openhab.automation.trellis.openhab.internal.rulesets.RegistryRuleSets;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.web.Api;
import org.openhab.core.OpenHAB;
import org.openhab.core.automation.handler.ModuleHandlerFactory;
import org.openhab.core.automation.type.ModuleTypeProvider;
import org.openhab.core.events.EventSubscriber;
import org.openhab.core.io.console.extensions.ConsoleCommandExtension;
import org.openhab.core.io.rest.RESTResource;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.ui.tiles.Tile;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleListener;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.SynchronousBundleListener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The running add-on. It registers its own services, so that they appear only once it is whole and go before it does.
 * As components of their own they would close a cycle with openHAB's rule engine, and mix with another version's.
 */
final class Trellis implements AutoCloseable {
    private static final Logger LOGGER = LoggerFactory.getLogger(Trellis.class);
    private static final Duration CHECK_REGION = Duration.ofSeconds(5);
    private static final Duration CHECK_NAMES = Duration.ofSeconds(30);
    private static final Duration CHECK_ITEMS_IN_USE = Duration.ofSeconds(5);

    /** As long as the runtime waits for a rule set that has been removed. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** openHAB's watcher says nothing when a whole folder is moved. */
    private static final Duration CHECK_FILES = Duration.ofSeconds(30);

    private final BundleContext context;
    private final CoreServices core;
    private final RuleRuntime runtime;
    private final ItemSensors sensors;
    private final RegistryRuleSets rules;
    private final FileRuleSets files;
    private final ItemFeed feed;
    private final ItemsInUse inUse;
    private final ApiResource api;
    private final List<Supplier<List<String>>> checks;
    private final Chores chores = new Chores();
    private final Deque<ServiceRegistration<?>> services = new ArrayDeque<>();
    private final BundleListener shutdown = (SynchronousBundleListener) this::bundleChanged;
    private RegionalSettings region;
    private Set<String> logged = Set.of();

    Trellis(BundleContext context, CoreServices core, HistoryLimits limits, Supplier<List<String>> installation) {
        this.context = context;
        this.core = core;
        ItemRegistry items = core.items();
        region = RegionalSettings.of(core.zones(), core.locations());
        Path state = Path.of(OpenHAB.getUserDataFolder(), "trellis");
        runtime = new RuleRuntime(
                new Site(region.timezone(), region.origin(), List.of()),
                state,
                Clock.system(),
                new ItemOutlet(items, core.bus()));
        keepHistory(limits);
        sensors = new ItemSensors(
                new ItemSensors.Registries(items, core.metadata(), core.storedMetadata(), core.tags()),
                runtime::describe,
                runtime::removed,
                task -> chores.once(GRACE, task));
        feed = new ItemFeed(
                items,
                core.things(),
                core.links(),
                sensors::groupsOf,
                runtime,
                () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
        inUse = new ItemsInUse(state.resolve("items.txt"), items, runtime);
        rules = new RegistryRuleSets(core.rules(), core.storedRules(), core.ruleManager(), runtime);
        files = new FileRuleSets(core.watcher(), runtime);
        Triggers triggers = new Triggers(
                runtime,
                id -> rules.get(id).filter(known -> known.ruleSet().dryRun()).isPresent());
        checks = List.of(
                sensors::problems,
                triggers::problems,
                new MissingItems(items, runtime)::problems,
                new TypeMistakes(items, runtime)::problems,
                installation);
        api = new ApiResource(new Api(
                runtime,
                new PageHost(
                        new StoredRules(rules, files, core.rules(), core.ruleManager()),
                        items,
                        core.metadata(),
                        core.storedMetadata(),
                        core.persistence(),
                        core.persistenceConfigurations())));
        TroubleTriggers troubles = new TroubleTriggers(sensors::groupsOf);
        runtime.subscribe(triggers);
        runtime.subscribe(troubles);
        context.addBundleListener(shutdown);

        ReadingReporter reporter = new ReportedReadings(runtime::offer);
        register(EventSubscriber.class, rules);
        register(EventSubscriber.class, feed);
        feed.open();
        register(ReadingReporter.class, reporter);
        register(ModuleTypeProvider.class, new ModuleTypes(runtime, this::label, core.translations()));
        register(ModuleHandlerFactory.class, new ModuleHandlers(runtime, rules, triggers, troubles, reporter));
        register(ConsoleCommandExtension.class, new TrellisCommand(runtime, this::problems));
        register(RESTResource.class, api, ApiResource.PROPERTIES);
        register(Servlet.class, new PageServlet(), PageServlet.PROPERTIES);
        register(Tile.class, new PageTile());

        StartGate gate =
                new StartGate(core.ready(), () -> Triggers.attached(core.rules(), core.ruleManager()), this::start);
        chores.whileTrue(StartGate.POLL, gate::poll);
        chores.every(CHECK_FILES, files::scan);
    }

    void keepHistory(HistoryLimits limits) {
        runtime.keepHistory(limits.age(), limits.bytes());
    }

    @Override
    public void close() {
        chores.close();
        runtime.stop();
        services.forEach(ServiceRegistration::unregister);
        context.removeBundleListener(shutdown);
        api.close();
        files.close();
        rules.close();
        feed.close();
        sensors.close();
        runtime.close();
    }

    /** What is wrong with Items' metadata, with triggers, with the Items that rule sets name, and with the installation. */
    private List<String> problems() {
        return checks.stream().flatMap(check -> check.get().stream()).toList();
    }

    private <T> void register(Class<T> type, T service) {
        register(type, service, Map.of());
    }

    @SuppressWarnings("JdkObsolete") // OSGi takes a Dictionary
    private <T> void register(Class<T> type, T service, Map<String, String> properties) {
        services.push(context.registerService(type, service, new Hashtable<>(properties)));
    }

    private String label(String id) {
        return rules.get(id)
                .map(RegistryRuleSets.Known::ruleSet)
                .or(() -> files.get(id))
                .map(RuleSet::label)
                .orElse(id);
    }

    private void start() {
        followRegion();
        if (context.getBundle(Constants.SYSTEM_BUNDLE_ID).getState() != Bundle.STOPPING) {
            runtime.start();
        }
        chores.every(CHECK_REGION, this::followRegion);
        chores.every(CHECK_ITEMS_IN_USE, inUse::check);
        chores.every(CHECK_NAMES, this::logProblems);
    }

    /** Bindings may stop before this bundle does, and a {@code cleared} sent to them then would be lost. */
    private void bundleChanged(BundleEvent event) {
        if (event.getBundle().getBundleId() == Constants.SYSTEM_BUNDLE_ID && event.getType() == BundleEvent.STOPPING) {
            runtime.stop();
        }
    }

    private void followRegion() {
        RegionalSettings now = RegionalSettings.of(core.zones(), core.locations());
        if (!now.equals(region)) {
            region = now;
            runtime.relocate(now.timezone(), now.origin());
        }
    }

    private void logProblems() {
        List<String> problems = problems();
        problems.stream()
                .filter(problem -> !logged.contains(problem))
                .forEach(problem -> LOGGER.warn("{}", problem.replaceAll("\\p{Cc}", " ")));
        logged = Set.copyOf(problems);
    }
}
