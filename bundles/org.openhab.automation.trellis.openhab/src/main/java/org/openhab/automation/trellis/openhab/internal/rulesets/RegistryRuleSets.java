package org.openhab.automation.trellis.openhab.internal.rulesets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.openhab.internal.items.OnChange;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.core.automation.ManagedRuleProvider;
import org.openhab.core.automation.Rule;
import org.openhab.core.automation.RuleManager;
import org.openhab.core.automation.RuleRegistry;
import org.openhab.core.automation.events.RuleStatusInfoEvent;
import org.openhab.core.common.registry.RegistryChangeListener;
import org.openhab.core.events.Event;
import org.openhab.core.events.EventSubscriber;

/**
 * Runs the rule sets that openHAB's rules hold.
 *
 * <p>It follows the registry and not the module handlers. openHAB disposes of a handler alike for an edit, a deletion
 * and a shutdown, and a rule whose XML has a mistake has none, although its last good version runs.
 */
public final class RegistryRuleSets implements EventSubscriber, AutoCloseable {
    private final RuleRegistry registry;
    private final ManagedRuleProvider storage;
    private final RuleManager manager;
    private final RuleRuntime runtime;
    private final RuleSetLoader loader;
    private final RegistryChangeListener<Rule> listener = new OnChange<>(rule -> follow(rule.getUID()));
    private final Map<String, Known> known = new ConcurrentHashMap<>();

    /**
     * A rule set as the runtime last heard of it.
     *
     * @param managed whether openHAB stores it, so that it can be edited
     * @param compilation null while it is disabled
     */
    public record Known(
            RuleSet ruleSet, boolean managed, @Nullable Compilation compilation) {
        public boolean enabled() {
            return compilation != null;
        }
    }

    public RegistryRuleSets(
            RuleRegistry registry, ManagedRuleProvider storage, RuleManager manager, RuleRuntime runtime) {
        this.registry = registry;
        this.storage = storage;
        this.manager = manager;
        this.runtime = runtime;
        loader = new RuleSetLoader(runtime);
        registry.addRegistryChangeListener(listener);
        registry.getAll().forEach(rule -> follow(rule.getUID()));
    }

    public List<Known> all() {
        return List.copyOf(known.values());
    }

    public Optional<Known> get(String uid) {
        return Optional.ofNullable(known.get(uid));
    }

    /**
     * Runs the rule set of a rule that openHAB is starting.
     *
     * @throws IllegalArgumentException with the text that Main UI shows as the rule's status
     */
    public synchronized void start(String uid, String moduleId) {
        Rule rule = registry.get(uid);
        Optional<RuleSet> ruleSet = Optional.ofNullable(rule).flatMap(RuleSetModule::read);
        if (rule == null || ruleSet.isEmpty()) {
            throw new IllegalArgumentException("A Trellis rule set must be an action of a rule.");
        }
        if (!RuleSetModule.in(rule).orElseThrow().getId().equals(moduleId)) {
            throw new IllegalArgumentException(
                    "A rule holds one Trellis rule set, and only the first runs. Move this one to a rule of its own.");
        }
        Compilation compilation = run(ruleSet.get());
        if (compilation.plan().isEmpty()) {
            throw new IllegalArgumentException(loader.status(ruleSet.get(), compilation));
        }
    }

    /** Brings the runtime up to date with one rule, whatever has happened to it. */
    public synchronized void follow(String uid) {
        Rule rule = registry.get(uid);
        Optional<RuleSet> ruleSet = Optional.ofNullable(rule).flatMap(RuleSetModule::read);
        if (ruleSet.isEmpty()) {
            forget(uid, rule != null);
        } else if (Boolean.FALSE.equals(manager.isEnabled(uid))) {
            known.put(uid, new Known(ruleSet.get(), storage.get(uid) != null, null));
            runtime.disable(uid);
        } else if (manager.isEnabled(uid) != null) {
            run(ruleSet.get());
        }
    }

    /** Disabling changes nothing in the registry. */
    @Override
    public Set<String> getSubscribedEventTypes() {
        return Set.of(RuleStatusInfoEvent.TYPE);
    }

    @Override
    public void receive(Event event) {
        if (event instanceof RuleStatusInfoEvent status && known.containsKey(status.getRuleId())) {
            follow(status.getRuleId());
        }
    }

    @Override
    public void close() {
        registry.removeRegistryChangeListener(listener);
    }

    private Compilation run(RuleSet ruleSet) {
        Known old = known.get(ruleSet.id());
        Compilation compilation = old != null && old.ruleSet().equals(ruleSet) ? old.compilation() : null;
        if (compilation == null) {
            compilation = loader.load(ruleSet);
            known.put(ruleSet.id(), new Known(ruleSet, storage.get(ruleSet.id()) != null, compilation));
        }
        return compilation;
    }

    /**
     * A stored rule that leaves the registry and stays in storage is only being unloaded. One from a script or a file
     * may be back after a reload, so the runtime's period of grace decides.
     */
    private void forget(String uid, boolean ruleRemains) {
        Known old = known.remove(uid);
        if (old == null || (!ruleRemains && storage.get(uid) != null)) {
            return;
        }
        if (ruleRemains || old.managed()) {
            runtime.disable(uid);
        }
        runtime.remove(uid);
    }
}
