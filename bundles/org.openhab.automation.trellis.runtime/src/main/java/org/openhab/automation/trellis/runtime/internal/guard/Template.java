package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.text.Durations;

/** Fills in the {@code ${…}} of an action's attributes. */
final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^}]*)}");

    private Template() {}

    /** @param missing takes each {@code ${…}} that has no value */
    static String fill(String template, Function<Field, Value> attributes, List<String> missing) {
        return fillNames(template, name -> attributes.apply(Field.of(name)), missing);
    }

    /** The milliseconds that a guard comes to, or {@link Guards#UNREADABLE}. */
    static long duration(String template, Function<String, Value> values) {
        List<String> missing = new ArrayList<>();
        OptionalLong millis = Durations.parse(fillNames(template, values, missing));
        List<String> names = names(template);
        if (millis.isEmpty() && names.size() == 1) {
            // A value that is itself a duration, as a Number:Time is, needs no unit after it.
            Value value = values.apply(names.get(0));
            if (value instanceof Value.Quantity length && !length.unit().isBare()) {
                millis = Durations.parse(Values.display(value));
            }
        }
        return missing.isEmpty() && millis.orElse(0) > 0 ? millis.getAsLong() : Guards.UNREADABLE;
    }

    /** Whether filling in the template could give this text, as far as its start and its end show. */
    static boolean mayGive(String template, String text) {
        int first = template.indexOf("${");
        return first < 0
                ? template.equals(text)
                : text.startsWith(template.substring(0, first))
                        && text.endsWith(template.substring(template.lastIndexOf('}') + 1));
    }

    /** What stands in each {@code ${…}}. */
    static List<String> names(String template) {
        return PLACEHOLDER
                .matcher(template)
                .results()
                .map(match -> match.group(1).strip())
                .toList();
    }

    private static String fillNames(String template, Function<String, Value> values, List<String> missing) {
        if (!template.contains("${")) {
            return template;
        }
        return PLACEHOLDER.matcher(template).replaceAll(match -> {
            Value value = values.apply(match.group(1).strip());
            if (value instanceof Value.Missing) {
                missing.add(match.group());
                return "";
            }
            return Matcher.quoteReplacement(Values.display(value));
        });
    }
}
