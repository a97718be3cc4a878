package org.openhab.automation.trellis.openhab.internal;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.openhab.core.automation.ManagedRuleProvider;
import org.openhab.core.automation.RuleManager;
import org.openhab.core.automation.RuleRegistry;
import org.openhab.core.events.EventPublisher;
import org.openhab.core.i18n.LocationProvider;
import org.openhab.core.i18n.TimeZoneProvider;
import org.openhab.core.i18n.TranslationProvider;
import org.openhab.core.items.ItemRegistry;
import org.openhab.core.items.ManagedMetadataProvider;
import org.openhab.core.items.MetadataRegistry;
import org.openhab.core.persistence.PersistenceServiceRegistry;
import org.openhab.core.persistence.registry.PersistenceServiceConfigurationRegistry;
import org.openhab.core.semantics.SemanticTagRegistry;
import org.openhab.core.service.ReadyService;
import org.openhab.core.service.WatchService;
import org.openhab.core.thing.ThingRegistry;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;

/** The add-on's one component. It runs {@link Trellis} for as long as this version wins the {@link Election}. */
@Component(
        immediate = true,
        service = {},
        configurationPid = "org.openhab.trellis")
public final class Addon {
    private static final Duration CHECK_VERSIONS = Duration.ofSeconds(1);

    private final BundleContext context;
    private final CoreServices core;
    private final Election election;
    private final Chores chores = new Chores();
    private HistoryLimits limits;
    private @Nullable ServiceRegistration<?> office;
    private @Nullable Trellis running;

    @Activate
    public Addon(
            BundleContext context,
            Map<String, Object> settings,
            @Reference ItemRegistry items,
            @Reference MetadataRegistry metadata,
            @Reference ManagedMetadataProvider storedMetadata,
            @Reference SemanticTagRegistry tags,
            @Reference ThingRegistry things,
            @Reference ItemChannelLinkRegistry links,
            @Reference EventPublisher bus,
            @Reference RuleRegistry rules,
            @Reference ManagedRuleProvider storedRules,
            @Reference RuleManager ruleManager,
            @Reference PersistenceServiceRegistry persistence,
            @Reference PersistenceServiceConfigurationRegistry persistenceConfigurations,
            @Reference ReadyService ready,
            @Reference(target = WatchService.CONFIG_WATCHER_FILTER) WatchService watcher,
            @Reference TimeZoneProvider zones,
            @Reference LocationProvider locations,
            @Reference TranslationProvider translations) {
        this.context = context;
        core = new CoreServices(
                items,
                metadata,
                storedMetadata,
                tags,
                things,
                links,
                bus,
                rules,
                storedRules,
                ruleManager,
                persistence,
                persistenceConfigurations,
                ready,
                watcher,
                zones,
                locations,
                translations);
        limits = HistoryLimits.of(settings);
        election = new Election(context);
        // Another version that is installed may be about to start, and gets until the first check to do so.
        if (election.uncontested()) {
            follow();
        }
        chores.every(CHECK_VERSIONS, this::follow);
    }

    @Modified
    synchronized void configure(Map<String, Object> settings) {
        limits = HistoryLimits.of(settings);
        if (running != null) {
            running.keepHistory(limits);
        }
    }

    @Deactivate
    void deactivate() {
        chores.close();
        stop();
    }

    private synchronized void follow() {
        if (election.lost()) {
            stop();
        } else if (office == null && election.vacant()) {
            office = election.takeOffice();
            running = new Trellis(context, core, limits, election::problems);
        }
    }

    private synchronized void stop() {
        if (running != null) {
            running.close();
        }
        running = null;
        if (office != null) {
            office.unregister();
        }
        office = null;
    }
}
