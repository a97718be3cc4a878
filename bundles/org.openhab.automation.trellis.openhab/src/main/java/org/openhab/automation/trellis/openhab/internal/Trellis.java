package org.openhab.automation.trellis.openhab.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.openhab.ReadingReporter;
import org.openhab.automation.trellis.openhab.internal.automation.ModuleHandlers;
import org.openhab.automation.trellis.openhab.internal.automation.ModuleTypes;
import org.openhab.automation.trellis.openhab.internal.automation.Triggers;
import org.openhab.automation.trellis.openhab.internal.automation.TroubleTriggers;
import org.openhab.automation.trellis.openhab.internal.items.ItemFeed;
import org.openhab.automation.trellis.openhab.internal.items.ItemOutlet;
import org.openhab.automation.trellis.openhab.internal.items.ItemSensors;
import org.openhab.automation.trellis.openhab.internal.items.ItemsInUse;
import org.openhab.automation.trellis.openhab.internal.items.MissingItems;
import org.openhab.automation.trellis.openhab.internal.items.ReportedReadings;
import org.openhab.automation.trellis.openhab.internal.items.TypeMistakes;
import org.openhab.automation.trellis.openhab.internal.rulesets.FileRuleSets;
import org.openhab.automation.trellis.openhab.internal.rulesets.RegistryRuleSets;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.core.OpenHAB;
import org.openhab.core.automation.ManagedRuleProvider;
import org.openhab.core.automation.RuleManager;
import org.openhab.core.automation.RuleRegistry;
import org.openhab.core.automation.handler.ModuleHandlerFactory;
import org.openhab.core.automation.type.ModuleTypeProvider;
import org.openhab.core.events.EventPublisher;
import org.openhab.core.events.EventSubscriber;
import org.openhab.core.i18n.LocationProvider;
import org.openhab.core.i18n.TimeZoneProvider;
import org.openhab.core.i18n.TranslationProvider;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.ManagedMetadataProvider;
import org.openhab.core.items.MetadataRegistry;
import org.openhab.core.semantics.SemanticTagRegistry;
import org.openhab.core.service.ReadyService;
import org.openhab.core.service.WatchService;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleListener;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceRegistration;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The running add-on. It registers its own services, so that they appear only once it is whole and go before it does.
 * As components of their own they would also close a cycle with openHAB's rule engine. {@link Election} enables it.
 */
@Component(immediate = true, enabled = false, service = Trellis.class)
public final class Trellis {
    private static final Logger LOGGER = LoggerFactory.getLogger(Trellis.class);
    private static final Duration CHECK_REGION = Duration.ofSeconds(5);
    private static final Duration CHECK_NAMES = Duration.ofSeconds(30);
    private static final Duration CHECK_ITEMS_IN_USE = Duration.ofSeconds(5);

    /** As long as the runtime waits for a rule set that has been removed. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    /** openHAB's watcher says nothing when a whole folder is moved. */
    private static final Duration CHECK_FILES = Duration.ofSeconds(30);

    private final BundleContext context;
    private final TimeZoneProvider zones;
    private final LocationProvider locations;
    private final RuleRuntime runtime;
    private final ItemSensors sensors;
    private final RegistryRuleSets rules;
    private final FileRuleSets files;
    private final Triggers triggers;
    private final ItemFeed feed;
    private final ItemsInUse inUse;
    private final MissingItems missing;
    private final TypeMistakes mistakes;
    private final Chores chores = new Chores();
    private final Deque<ServiceRegistration<?>> services = new ArrayDeque<>();
    private final BundleListener shutdown = (SynchronousBundleListener) this::bundleChanged;
    private RegionalSettings region;
    private Set<String> logged = Set.of();

    @Activate
    public Trellis(
            BundleContext context,
            @Reference ItemRegistry items,
            @Reference MetadataRegistry metadata,
            @Reference ManagedMetadataProvider storedMetadata,
            @Reference SemanticTagRegistry tags,
            @Reference ThingRegistry things,
            @Reference ItemChannelLinkRegistry links,
            @Reference EventPublisher bus,
            @Reference RuleRegistry ruleRegistry,
            @Reference ManagedRuleProvider ruleStorage,
            @Reference RuleManager ruleManager,
            @Reference ReadyService ready,
            @Reference(target = WatchService.CONFIG_WATCHER_FILTER) WatchService watcher,
            @Reference TimeZoneProvider zones,
            @Reference LocationProvider locations,
            @Reference TranslationProvider translations) {
        this.context = context;
        this.zones = zones;
        this.locations = locations;
        region = RegionalSettings.of(zones, locations);
        ItemOutlet outlet = new ItemOutlet(items, bus);
        Path state = Path.of(OpenHAB.getUserDataFolder(), "trellis");
        runtime =
                new RuleRuntime(new Site(region.timezone(), region.origin(), List.of()), state, Clock.system(), outlet);
        sensors = new ItemSensors(
                new ItemSensors.Registries(items, metadata, storedMetadata, tags),
                runtime::describe,
                runtime::removed,
                task -> chores.once(GRACE, task));
        feed = new ItemFeed(
                items,
                things,
                links,
                sensors::groupsOf,
                runtime,
                () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()));
        inUse = new ItemsInUse(state.resolve("items.txt"), items, runtime);
        rules = new RegistryRuleSets(ruleRegistry, ruleStorage, ruleManager, runtime);
        files = new FileRuleSets(watcher, runtime);
        triggers = new Triggers(
                runtime,
                id -> rules.get(id).filter(known -> known.ruleSet().dryRun()).isPresent());
        missing = new MissingItems(items, runtime);
        mistakes = new TypeMistakes(items, runtime);
        TroubleTriggers troubles = new TroubleTriggers(sensors::groupsOf);
        runtime.subscribe(triggers);
        runtime.subscribe(troubles);
        context.addBundleListener(shutdown);

        ReadingReporter reporter = new ReportedReadings(runtime::offer);
        register(EventSubscriber.class, rules);
        register(EventSubscriber.class, feed);
        feed.open();
        register(ReadingReporter.class, reporter);
        register(ModuleTypeProvider.class, new ModuleTypes(runtime, this::label, translations));
        register(ModuleHandlerFactory.class, new ModuleHandlers(runtime, rules, triggers, troubles, reporter));

        StartGate gate = new StartGate(ready, () -> Triggers.attached(ruleRegistry, ruleManager), this::start);
        chores.whileTrue(StartGate.POLL, gate::poll);
        chores.every(CHECK_FILES, files::scan);
    }

    @Deactivate
    void deactivate() {
        chores.close();
        runtime.stop();
        services.forEach(ServiceRegistration::unregister);
        context.removeBundleListener(shutdown);
        files.close();
        rules.close();
        feed.close();
        sensors.close();
        runtime.close();
    }

    public RuleRuntime runtime() {
        return runtime;
    }

    public RegistryRuleSets rules() {
        return rules;
    }

    public FileRuleSets files() {
        return files;
    }

    /** What is wrong with Items' metadata, with triggers, with the Items that rule sets name, and with the installation. */
    public List<String> problems() {
        return Stream.of(
                        sensors.problems(),
                        triggers.problems(),
                        missing.problems(),
                        mistakes.problems(),
                        Election.problems(context))
                .flatMap(List::stream)
                .toList();
    }

    private <T> void register(Class<T> type, T service) {
        services.push(context.registerService(type, service, null));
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
        RegionalSettings now = RegionalSettings.of(zones, locations);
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
