package org.openhab.automation.trellis.openhab.internal.automation;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.runtime.output.Trouble;
import org.openhab.core.automation.ModuleHandlerCallback;
import org.openhab.core.automation.Trigger;
import org.openhab.core.automation.handler.TriggerHandler;
import org.openhab.core.automation.handler.TriggerHandlerCallback;
import org.openhab.core.library.types.OnOffType;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** "An actuator is in trouble", in one rule. */
final class TroubleTrigger implements TriggerHandler {
    static final String TYPE = "trellis.TroubleTrigger";
    static final String ITEM = "item";
    static final String PHASE = "phase";
    static final List<String> PHASES = List.of("both", "begins", "ends");

    /** The type of each output, by name. */
    static final Map<String, Class<?>> OUTPUTS = Map.ofEntries(
            Map.entry(ITEM, String.class),
            Map.entry("cause", String.class),
            Map.entry(PHASE, String.class),
            Map.entry("message", String.class),
            Map.entry("ruleSet", String.class),
            Map.entry("time", String.class),
            Map.entry(EventOutputs.COMMAND, OnOffType.class));

    private static final Logger LOGGER = LoggerFactory.getLogger(TroubleTrigger.class);

    private final Trigger module;
    private final TroubleTriggers triggers;
    private final Optional<String> item;
    private final String phase;
    private volatile @Nullable TriggerHandlerCallback callback;

    TroubleTrigger(Trigger module, TroubleTriggers triggers) {
        this.module = module;
        this.triggers = triggers;
        Parameters parameters = new Parameters(module);
        item = parameters.text(ITEM);
        phase = parameters.choice(PHASE, PHASES);
    }

    @Override
    public void setCallback(ModuleHandlerCallback callback) {
        this.callback = (TriggerHandlerCallback) callback;
        triggers.add(this);
    }

    @Override
    public void dispose() {
        triggers.remove(this);
        callback = null;
    }

    /** The groups are looked up on the rule's own thread, because the runtime's must not wait for them. */
    void offer(Trouble trouble, Function<String, Set<String>> groupsOf) {
        TriggerHandlerCallback rule = callback;
        if (rule == null || phase.equals(trouble.begins() ? "ends" : "begins")) {
            return;
        }
        try {
            rule.getScheduler().execute(() -> {
                if (item.isEmpty()
                        || item.get().equals(trouble.item())
                        || groupsOf.apply(trouble.item()).contains(item.get())) {
                    rule.triggered(module, outputs(trouble));
                }
            });
        } catch (RejectedExecutionException e) {
            LOGGER.debug("A rule was stopped before it heard of {}", trouble.item(), e);
        }
    }

    private static Map<String, Object> outputs(Trouble trouble) {
        Map<String, Object> outputs = new HashMap<>();
        outputs.put(ITEM, trouble.item());
        outputs.put("cause", trouble.cause().name().toLowerCase(Locale.ROOT));
        outputs.put(PHASE, trouble.begins() ? "begins" : "ends");
        outputs.put("message", trouble.message());
        outputs.put("ruleSet", trouble.ruleSet());
        outputs.put("time", Instant.ofEpochMilli(trouble.time()).toString());
        outputs.put(EventOutputs.COMMAND, trouble.begins() ? OnOffType.ON : OnOffType.OFF);
        return outputs;
    }
}
