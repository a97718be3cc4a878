package org.openhab.automation.trellis.cli.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.openhab.automation.trellis.cli.text.Words;

/** Builds markup. Whatever fills a {@code %s} is escaped; numbers are written in the root locale. */
final class Html {
    private final StringBuilder markup = new StringBuilder();

    Html add(String template, Object... values) {
        Object[] escaped = Arrays.stream(values)
                .map(value ->
                        value instanceof Number || value instanceof Html ? value : Words.escaped(value.toString()))
                .toArray();
        markup.append(String.format(Locale.ROOT, template, escaped));
        return this;
    }

    Html list(List<String> items) {
        add("<ul>");
        items.forEach(item -> add("<li>%s</li>", item));
        return add("</ul>");
    }

    @Override
    public String toString() {
        return markup.toString();
    }
}
