package org.openhab.automation.trellis.runtime.internal.run;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.internal.guard.Raising;

/**
 * The guards are saved at each command, an engine only now and then. After a crash the engine may therefore remember as
 * raised a state that has cleared. Left so, it would switch its actuator on again, or miss its next raising.
 */
final class ClearedStates {
    private ClearedStates() {}

    /** The snapshot with the groups of these raisings forgotten. */
    static Snapshot without(Snapshot snapshot, List<Raising> ended) {
        List<Snapshot.RuleMemory> rules =
                snapshot.rules().stream().map(rule -> without(rule, ended)).toList();
        return new Snapshot(
                snapshot.time(),
                snapshot.tick(),
                snapshot.origin(),
                snapshot.tables(),
                snapshot.sources(),
                snapshot.atoms(),
                rules,
                snapshot.formulas());
    }

    private static Snapshot.RuleMemory without(Snapshot.RuleMemory rule, List<Raising> ended) {
        Set<List<String>> groups = ended.stream()
                .filter(raising -> raising.action().rule().equals(rule.id()))
                .map(Raising::group)
                .collect(Collectors.toSet());
        if (groups.isEmpty()) {
            return rule;
        }
        List<Snapshot.GroupMemory> kept = rule.groups().stream()
                .filter(group -> !groups.contains(group.key().stream()
                        .map(Values::decode)
                        .map(Values::display)
                        .toList()))
                .toList();
        return new Snapshot.RuleMemory(rule.id(), rule.fingerprint(), kept);
    }
}
