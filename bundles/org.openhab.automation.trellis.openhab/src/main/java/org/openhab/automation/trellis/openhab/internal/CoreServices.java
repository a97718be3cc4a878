package org.openhab.automation.trellis.openhab.internal;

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

/** The services of openHAB that the add-on uses. */
record CoreServices(
        ItemRegistry items,
        MetadataRegistry metadata,
        ManagedMetadataProvider storedMetadata,
        SemanticTagRegistry tags,
        ThingRegistry things,
        ItemChannelLinkRegistry links,
        EventPublisher bus,
        RuleRegistry rules,
        ManagedRuleProvider storedRules,
        RuleManager ruleManager,
        PersistenceServiceRegistry persistence,
        PersistenceServiceConfigurationRegistry persistenceConfigurations,
        ReadyService ready,
        WatchService watcher,
        TimeZoneProvider zones,
        LocationProvider locations,
        TranslationProvider translations) {}
