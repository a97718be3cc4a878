package org.openhab.automation.trellis.openhab.internal.automation;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.openhab.ReadingReporter;
import org.openhab.automation.trellis.openhab.internal.items.ReportedReadings;
import org.openhab.core.automation.handler.ActionHandler;

/**
 * Reports a reading. What its configuration leaves blank is taken from the map that an earlier script action returned,
 * else from the arguments with which the rule was run.
 */
final class ReportAction implements ActionHandler, StatelessHandler {
    static final String TYPE = "trellis.ReportReadingAction";
    static final String SOURCE = "source";
    static final String VALUE = "value";

    private static final String FIELDS = "fields";
    private static final String SCRIPT_RESULT = ".result";

    private final Parameters parameters;
    private final ReadingReporter reporter;

    ReportAction(Parameters parameters, ReadingReporter reporter) {
        this.parameters = parameters;
        this.reporter = reporter;
    }

    @Override
    public @Nullable Map<String, Object> execute(Map<String, Object> context) {
        Map<Object, Object> given = new HashMap<>(context);
        new TreeMap<>(context).forEach((key, output) -> {
            if (key.endsWith(SCRIPT_RESULT) && output instanceof Map<?, ?> result) {
                given.putAll(result);
            }
        });
        Map<String, Object> details = new HashMap<>();
        if (given.get(FIELDS) instanceof Map<?, ?> fields) {
            fields.forEach((name, field) -> details.put(name.toString(), field));
        }
        ReportedReadings.DETAILS.forEach(name -> find(name, given).ifPresent(detail -> details.put(name, detail)));
        reporter.report(
                find(SOURCE, given).orElse("").toString(), find(VALUE, given).orElse(""), details);
        return null;
    }

    private Optional<Object> find(String name, Map<Object, Object> given) {
        return parameters.text(name).map(Object.class::cast).or(() -> Optional.ofNullable(given.get(name)));
    }
}
