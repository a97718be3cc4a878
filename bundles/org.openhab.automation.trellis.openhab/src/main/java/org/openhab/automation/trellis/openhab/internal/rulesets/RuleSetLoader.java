package org.openhab.automation.trellis.openhab.internal.rulesets;

import java.util.List;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.text.Diagnostic;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives rule sets to the runtime, and tells the user what came of it. */
final class RuleSetLoader {
    private static final Logger LOGGER = LoggerFactory.getLogger(RuleSetLoader.class);
    private static final int ERRORS_IN_STATUS = 10;

    private final RuleRuntime runtime;

    RuleSetLoader(RuleRuntime runtime) {
        this.runtime = runtime;
    }

    Compilation load(RuleSet ruleSet) {
        Compilation compilation = runtime.put(ruleSet);
        String id = ruleSet.id().replaceAll("\\p{Cc}", " ");
        String diagnostics = compilation.render(id).stripTrailing();
        if (compilation.plan().isEmpty()) {
            LOGGER.warn("Rule set {} has mistakes. {}\n{}", id, effect(ruleSet), diagnostics);
        } else if (compilation.warnings().isEmpty()) {
            LOGGER.info("Loaded rule set {}", id);
        } else {
            LOGGER.warn("Loaded rule set {}, with warnings:\n{}", id, diagnostics);
        }
        return compilation;
    }

    /** One paragraph, because Main UI joins the lines of a status, and a caret would point at nothing. */
    String status(RuleSet ruleSet, Compilation failed) {
        List<Diagnostic> errors = failed.errors();
        String listed = errors.stream()
                .limit(ERRORS_IN_STATUS)
                .map(error -> "Line " + error.line() + ", column " + error.column() + ": " + error.message())
                .collect(Collectors.joining(" • "));
        String more = errors.size() > ERRORS_IN_STATUS ? " • The log lists more." : "";
        return listed + more + " • " + effect(ruleSet);
    }

    private String effect(RuleSet ruleSet) {
        Plan running = runtime.plans().get(ruleSet.id());
        return running == null || running.events().isEmpty()
                ? "Nothing of it is running."
                : "Its last good version is still running.";
    }
}
