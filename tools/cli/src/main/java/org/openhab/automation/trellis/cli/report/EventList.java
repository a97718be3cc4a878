package org.openhab.automation.trellis.cli.report;

import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Lineages;

/** The first events of each rule, each opening to its explanation, and the first commands. */
final class EventList {
    private static final int MAX_PER_RULE = 100;
    private static final int MAX_ROWS = 1000;

    private final ZoneId zone;
    private final Html rows = new Html();
    private final Map<String, Integer> rowsByRule = new HashMap<>();
    private int listed;
    private long leftOut;

    EventList(ZoneId zone) {
        this.zone = zone;
    }

    /** Returns the number of its row, or 0 if there is no room for it. */
    int add(Event event) {
        if (!admit(event.id())) {
            return 0;
        }
        rows.add(
                "<details%s><summary class=\"row\" id=\"e%d\"><span>%s</span><b>%s</b><span>%s%s</span>"
                        + "<span class=\"soft\">%s</span></summary>",
                listed == 1 ? " open" : "",
                listed,
                Words.time(event.time(), zone),
                Words.title(event),
                bar(event.confidence()),
                Words.confidence(event),
                Words.details(event, zone));
        Explanation explanation = event.explain();
        rows.add("<div class=\"why\"><p>%s</p>", explanation.summary());
        if (!explanation.influence().isEmpty()) {
            rows.add("<h3>What mattered most</h3>");
        }
        for (Explanation.Influence each : explanation.influence()) {
            rows.add(
                    "<div class=\"influence\"><span>%s%s</span><span>%s</span></div>",
                    bar(each.influence()), Words.probability(each.influence()), each.description());
        }
        rows.add("<h3>Lineage</h3><pre>%s</pre>", String.join("\n", Lineages.outline(explanation.tree())));
        explanation.notes().forEach(note -> rows.add("<p class=\"soft\">%s</p>", note));
        rows.add("</div></details>\n");
        return listed;
    }

    int add(Command command) {
        if (!admit(command.event())) {
            return 0;
        }
        rows.add(
                "<div class=\"row\" id=\"e%d\"><span>%s</span><span>%s</span><span class=\"sent\">→ %s</span></div>\n",
                listed, Words.time(command.time(), zone), command.event(), Words.command(command));
        return listed;
    }

    void write(Html page) {
        page.add(
                "<section><h2>Events</h2><p class=\"soft\">%s",
                listed == 0 ? "No rule fired." : "Open one to see why.");
        if (leftOut > 0) {
            page.add(
                    " The first %,d of %,d events and commands are listed; --format csv gives all.",
                    listed, listed + leftOut);
        }
        page.add("</p>%s</section>\n", rows);
    }

    private boolean admit(String rule) {
        boolean room = listed < MAX_ROWS && rowsByRule.getOrDefault(rule, 0) < MAX_PER_RULE;
        if (room) {
            rowsByRule.merge(rule, 1, Integer::sum);
            listed++;
        } else {
            leftOut++;
        }
        return room;
    }

    private static Html bar(double share) {
        return new Html().add("<span class=\"bar\"><i style=\"width:%.0f%%\"></i></span>", 100 * share);
    }
}
