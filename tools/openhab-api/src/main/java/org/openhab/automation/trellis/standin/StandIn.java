package org.openhab.automation.trellis.standin;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Hashtable;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.openhab.core.automation.ManagedRuleProvider;
import org.openhab.core.automation.Rule;
import org.openhab.core.automation.RuleManager;
import org.openhab.core.automation.RuleRegistry;
import org.openhab.core.automation.handler.ModuleHandlerFactory;
import org.openhab.core.events.EventPublisher;
import org.openhab.core.events.EventSubscriber;
import org.openhab.core.i18n.LocationProvider;
import org.openhab.core.i18n.TimeZoneProvider;
import org.openhab.core.i18n.TranslationProvider;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.ManagedMetadataProvider;
import org.openhab.core.items.MetadataRegistry;
import org.openhab.core.items.events.ItemEventFactory;
import org.openhab.core.persistence.PersistenceServiceRegistry;
import org.openhab.core.persistence.registry.PersistenceServiceConfigurationRegistry;
import org.openhab.core.semantics.SemanticTagRegistry;
import org.openhab.core.service.ReadyMarker;
import org.openhab.core.service.ReadyService;
import org.openhab.core.service.WatchService;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;
import org.openhab.core.types.State;
import org.openhab.core.types.TypeParser;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.util.tracker.ServiceTracker;

/** The services that the add-on needs. */
public final class StandIn implements AutoCloseable {
    public final MemoryRegistry.OfItems items = new MemoryRegistry.OfItems();
    public final MemoryRegistry.OfMetadata metadata = new MemoryRegistry.OfMetadata();
    public final MemoryRegistry.OfRules rules = new MemoryRegistry.OfRules();
    public final MemoryRegistry.OfThings things = new MemoryRegistry.OfThings();
    public final MemoryRegistry.OfTags tags = new MemoryRegistry.OfTags();
    public final ItemChannelLinkRegistry links = new ItemChannelLinkRegistry();
    public final MemoryBus bus = new MemoryBus();
    public final MemoryRuleEngine engine = new MemoryRuleEngine(rules, bus);
    public final MemoryWatcher watcher;

    public final ManagedRuleProvider storage = new ManagedRuleProvider() {
        @Override
        public @Nullable Rule get(String uid) {
            return rules.get(uid);
        }
    };

    private final Deque<Runnable> undo = new ArrayDeque<>();
    private volatile int startLevel = 100;

    public StandIn(Path configuration) {
        watcher = new MemoryWatcher(configuration);
    }

    public void setStartLevel(int level) {
        startLevel = level;
    }

    public boolean isReady(ReadyMarker marker) {
        return Integer.parseInt(marker.getIdentifier()) <= startLevel;
    }

    /** Posts an update, as a binding would. */
    public void update(String item, String state) {
        State parsed =
                TypeParser.parseState(Objects.requireNonNull(items.get(item)).getAcceptedDataTypes(), state);
        bus.post(ItemEventFactory.createStateEvent(item, Objects.requireNonNull(parsed), null));
    }

    /** The listeners and subscribers that others have registered. The rule engine's own does not count. */
    public int listenerCount() {
        return items.listenerCount()
                + metadata.listenerCount()
                + things.listenerCount()
                + tags.listenerCount()
                + links.listenerCount()
                + rules.listenerCount()
                - 1
                + watcher.listeners.size()
                + bus.subscribers.size();
    }

    /** Offers the services in a framework, and takes up the add-on's. */
    public void register(BundleContext context) {
        track(context, EventSubscriber.class, bus.subscribers::add, bus.subscribers::remove);
        track(context, ModuleHandlerFactory.class, engine::setFactory, gone -> engine.setFactory(null));
        offer(context, ItemRegistry.class, items);
        offer(context, MetadataRegistry.class, metadata);
        offer(context, ManagedMetadataProvider.class, metadata);
        offer(context, ThingRegistry.class, things);
        offer(context, ItemChannelLinkRegistry.class, links);
        offer(context, SemanticTagRegistry.class, tags);
        offer(context, PersistenceServiceConfigurationRegistry.class, new MemoryRegistry.OfPersistence());
        offer(context, EventPublisher.class, bus);
        offer(context, RuleRegistry.class, rules);
        offer(context, ManagedRuleProvider.class, storage);
        offer(context, RuleManager.class, engine);
        offer(context, ReadyService.class, this::isReady);
        offer(context, TimeZoneProvider.class, () -> ZoneOffset.UTC);
        offer(context, LocationProvider.class, () -> null);
        offer(context, TranslationProvider.class, new BundleTexts());
        offer(context, PersistenceServiceRegistry.class, () -> null);
        undo.push(
                context.registerService(
                                WatchService.class,
                                watcher,
                                new Hashtable<>(Map.of("watchservice.name", "configWatcher")))::unregister);
    }

    @Override
    public void close() {
        undo.forEach(Runnable::run);
        engine.close();
    }

    private <T> void offer(BundleContext context, Class<T> type, T service) {
        undo.push(context.registerService(type, service, null)::unregister);
    }

    private <T> void track(BundleContext context, Class<T> type, Consumer<T> added, Consumer<T> removed) {
        ServiceTracker<T, T> tracker = new ServiceTracker<>(context, type, null) {
            @Override
            public T addingService(ServiceReference<T> reference) {
                T service = super.addingService(reference);
                added.accept(service);
                return service;
            }

            @Override
            public void removedService(ServiceReference<T> reference, T service) {
                removed.accept(service);
                super.removedService(reference, service);
            }
        };
        tracker.open();
        undo.push(tracker::close);
    }
}
