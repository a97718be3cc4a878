package org.openhab.automation.trellis.openhab.internal.page;

import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.openhab.automation.trellis.openhab.internal.rulesets.FileRuleSets;
import org.openhab.automation.trellis.openhab.internal.rulesets.RegistryRuleSets;
import org.openhab.automation.trellis.openhab.internal.rulesets.RegistryRuleSets.Known;
import org.openhab.automation.trellis.openhab.internal.rulesets.RuleSetModule;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.automation.trellis.web.host.StoredRuleSet;
import org.openhab.core.automation.Rule;
import org.openhab.core.automation.RuleManager;
import org.openhab.core.automation.RuleRegistry;

/** The page's rule sets. Those that it makes are ordinary openHAB rules. */
public record StoredRules(RegistryRuleSets rules, FileRuleSets files, RuleRegistry registry, RuleManager manager)
        implements RuleSetStore {
    @Override
    public List<StoredRuleSet> all() {
        Stream<StoredRuleSet> inRules = rules.all().stream()
                .map(known -> new StoredRuleSet(
                        known.ruleSet().id(),
                        known.ruleSet().label(),
                        known.ruleSet().xml(),
                        null,
                        known.managed(),
                        known.enabled()));
        Stream<StoredRuleSet> inFiles = files.all().stream()
                .map(file -> new StoredRuleSet(file.id(), file.label(), file.xml(), file.label(), false, true));
        return Stream.concat(inRules, inFiles)
                .sorted(Comparator.comparing(StoredRuleSet::id))
                .toList();
    }

    @Override
    public String create(String name, String xml) {
        String uid = "trellis-" + UUID.randomUUID().toString().substring(0, 8);
        registry.add(RuleSetModule.newRule(uid, name, xml));
        return uid;
    }

    @Override
    public void update(String id, String name, String xml) {
        registry.update(RuleSetModule.edited(editable(id), name, xml));
    }

    @Override
    public void enable(String id, boolean enabled) {
        if (rules.get(id).isEmpty()) {
            throw new IllegalArgumentException("Only a rule set in an openHAB rule can be enabled or disabled.");
        }
        manager.setEnabled(id, enabled);
        rules.follow(id);
    }

    @Override
    public void delete(String id) {
        registry.remove(editable(id).getUID());
    }

    private Rule editable(String id) {
        return rules.get(id)
                .filter(Known::managed)
                .map(known -> registry.get(id))
                .orElseThrow(() -> new IllegalArgumentException(
                        "This rule set is gone, or can be changed only in the file that holds it."));
    }
}
