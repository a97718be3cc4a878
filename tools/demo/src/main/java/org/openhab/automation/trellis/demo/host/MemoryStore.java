package org.openhab.automation.trellis.demo.host;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.automation.trellis.web.host.StoredRuleSet;

/** Keeps rule sets in memory, and tells the runtime of each change. */
final class MemoryStore implements RuleSetStore {
    private static final List<String> EXAMPLES = List.of("Greenhouse", "Humidity", "Sprinklers", "Roof");

    private final RuleRuntime runtime;
    private final Map<String, StoredRuleSet> stored = new LinkedHashMap<>();
    private int created;

    private MemoryStore(RuleRuntime runtime) {
        this.runtime = runtime;
    }

    static MemoryStore withExamples(RuleRuntime runtime) throws IOException {
        MemoryStore store = new MemoryStore(runtime);
        for (String name : EXAMPLES) {
            String id = name.toLowerCase(Locale.ROOT);
            try (InputStream xml = MemoryStore.class.getResourceAsStream(id + ".xml")) {
                store.put(id, name, new String(xml.readAllBytes(), StandardCharsets.UTF_8), true);
            }
        }
        return store;
    }

    @Override
    public synchronized List<StoredRuleSet> all() {
        return List.copyOf(stored.values());
    }

    @Override
    public synchronized String create(String name, String xml) {
        String id = "rules-" + ++created;
        put(id, name, xml, true);
        return id;
    }

    @Override
    public synchronized void update(String id, String name, String xml) {
        put(id, name, xml, existing(id).enabled());
    }

    @Override
    public synchronized void enable(String id, boolean enabled) {
        StoredRuleSet ruleSet = existing(id);
        put(id, ruleSet.name(), ruleSet.xml(), enabled);
    }

    @Override
    public synchronized void delete(String id) {
        stored.remove(existing(id).id());
        runtime.remove(id);
    }

    private void put(String id, String name, String xml, boolean enabled) {
        stored.put(id, new StoredRuleSet(id, name, xml, null, true, enabled));
        if (enabled) {
            runtime.put(new RuleSet(id, name, RuleSet.Origin.PAGE, xml, false));
        } else {
            runtime.disable(id);
        }
    }

    private StoredRuleSet existing(String id) {
        StoredRuleSet ruleSet = stored.get(id);
        if (ruleSet == null) {
            throw new IllegalArgumentException("There is no rule set " + id + ".");
        }
        return ruleSet;
    }
}
