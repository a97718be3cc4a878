package org.openhab.automation.trellis.openhab.internal.automation;

import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.output.Trouble;

/** Hands the beginning and the end of each actuator's trouble to the triggers that wait for it. */
public final class TroubleTriggers implements Subscriber {
    private final Function<String, Set<String>> groupsOf;
    private final Set<TroubleTrigger> triggers = new CopyOnWriteArraySet<>();

    /** @param groupsOf gives all groups that hold an Item */
    public TroubleTriggers(Function<String, Set<String>> groupsOf) {
        this.groupsOf = groupsOf;
    }

    @Override
    public void trouble(Trouble trouble) {
        if (!trouble.dryRun()) {
            triggers.forEach(trigger -> trigger.offer(trouble, groupsOf));
        }
    }

    void add(TroubleTrigger trigger) {
        triggers.add(trigger);
    }

    void remove(TroubleTrigger trigger) {
        triggers.remove(trigger);
    }
}
