package org.openhab.automation.trellis.openhab.internal.items;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.language.Inventory;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.language.text.Diagnostic;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.core.items.Item;
import org.openhab.core.items.ItemRegistry;

/**
 * Finds where running rule sets and their Items' types disagree, as when a command would be refused. Such a rule set was
 * saved outside the page, or before the Item changed, and its author should not have to wait for the command to learn.
 */
public final class TypeMistakes {
    private final ItemRegistry items;
    private final RuleRuntime runtime;
    private Map<String, ItemType> types = Map.of();

    /** By XML. Compiling is too dear to repeat while nothing changes. */
    private final Map<String, List<Diagnostic>> found = new HashMap<>();

    public TypeMistakes(ItemRegistry items, RuleRuntime runtime) {
        this.items = items;
        this.runtime = runtime;
    }

    public synchronized List<String> problems() {
        Map<String, ItemType> now = ItemTypes.in(items);
        if (!now.equals(types)) {
            types = now;
            found.clear();
        }
        List<RuleSet> running = runtime.ruleSets().stream()
                .filter(set -> set.state() == RuleSetStatus.State.RUNNING)
                .map(RuleSetStatus::ruleSet)
                .toList();
        found.keySet().retainAll(running.stream().map(RuleSet::xml).collect(Collectors.toSet()));
        return running.stream()
                .flatMap(set -> found.computeIfAbsent(set.xml(), this::mistakes).stream()
                        .map(mistake -> "Rule set " + set.id() + ", line " + mistake.line() + ": " + mistake.message()))
                .toList();
    }

    /** What the compiler says only when it knows the types. */
    private List<Diagnostic> mistakes(String xml) {
        List<Diagnostic> mistakes = new ArrayList<>(diagnostics(xml, types));
        mistakes.removeAll(diagnostics(xml, Map.of()));
        return mistakes;
    }

    private List<Diagnostic> diagnostics(String xml, Map<String, ItemType> known) {
        Site site = runtime.site();
        Set<String> names = items.getAll().stream().map(Item::getName).collect(Collectors.toSet());
        return RuleCompiler.compileStored(
                        xml, new Inventory(names, site.sensors(), Set.of(), site.timezone(), site.origin(), known))
                .diagnostics();
    }
}
