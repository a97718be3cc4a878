package org.openhab.automation.trellis.openhab.internal.automation;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.openhab.ReadingReporter;
import org.openhab.automation.trellis.openhab.internal.rulesets.RegistryRuleSets;
import org.openhab.automation.trellis.openhab.internal.rulesets.RuleSetModule;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.automation.Module;
import org.openhab.core.automation.Trigger;
import org.openhab.core.automation.handler.ModuleHandler;
import org.openhab.core.automation.handler.ModuleHandlerFactory;

/** Makes the handlers of Trellis's modules. An exception here becomes the rule's status in Main UI. */
public final class ModuleHandlers implements ModuleHandlerFactory {
    static final List<String> TYPES =
            List.of(RuleSetModule.TYPE, EventTrigger.TYPE, TroubleTrigger.TYPE, HoldsCondition.TYPE, ReportAction.TYPE);

    private final RuleRuntime runtime;
    private final RegistryRuleSets ruleSets;
    private final Triggers triggers;
    private final TroubleTriggers troubles;
    private final ReadingReporter reporter;

    public ModuleHandlers(
            RuleRuntime runtime,
            RegistryRuleSets ruleSets,
            Triggers triggers,
            TroubleTriggers troubles,
            ReadingReporter reporter) {
        this.runtime = runtime;
        this.ruleSets = ruleSets;
        this.triggers = triggers;
        this.troubles = troubles;
        this.reporter = reporter;
    }

    @Override
    public Collection<String> getTypes() {
        return TYPES;
    }

    @Override
    public @Nullable ModuleHandler getHandler(Module module, String ruleUid) {
        try {
            return create(module, ruleUid);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(MainUiText.of(String.valueOf(e.getMessage())), e);
        }
    }

    @Override
    public void ungetHandler(Module module, String ruleUid, ModuleHandler handler) {
        handler.dispose();
    }

    private @Nullable ModuleHandler create(Module module, String ruleUid) {
        return switch (module.getTypeUID()) {
            case RuleSetModule.TYPE -> {
                ruleSets.start(ruleUid, module.getId());
                yield new RuleSetAction();
            }
            case EventTrigger.TYPE -> new EventTrigger((Trigger) module, ruleUid, triggers);
            case TroubleTrigger.TYPE -> new TroubleTrigger((Trigger) module, troubles);
            case HoldsCondition.TYPE -> new HoldsCondition(new Parameters(module), runtime);
            case ReportAction.TYPE -> new ReportAction(new Parameters(module), reporter);
            default -> null;
        };
    }
}
