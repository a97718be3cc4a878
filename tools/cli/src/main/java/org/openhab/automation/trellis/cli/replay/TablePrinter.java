package org.openhab.automation.trellis.cli.replay;

import java.time.ZoneId;
import java.util.List;
import java.util.function.Consumer;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.language.text.Diagnostic;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Lineages;

/** A table for people, in local time. Its widths come from the plan, so that rows are printed as they come. */
public final class TablePrinter implements Observer {
    private static final int TIME_WIDTH = "2026-06-01 12:00:00".length();
    private static final String CONFIDENCE = "Confidence";
    private static final String INDENT = "    ";

    private final Consumer<String> out;
    private final ZoneId zone;
    private final boolean explain;
    private final String timeHeading;
    private final int eventWidth;
    private boolean headed;

    public TablePrinter(Consumer<String> out, List<ComplexEvent> rules, ZoneId zone, boolean explain) {
        this.out = out;
        this.zone = zone;
        this.explain = explain;
        timeHeading = "Time (" + Words.zone(zone) + ")";
        eventWidth = rules.stream()
                .mapToInt(rule -> Diagnostic.width(rule.id() + (rule.body() instanceof State ? " cleared" : "")))
                .reduce("Event".length(), Math::max);
    }

    @Override
    public void event(Event event) {
        row(Words.time(event.time(), zone), Words.title(event), Words.confidence(event), Words.details(event, zone));
        if (explain) {
            explain(event.explain());
        }
    }

    @Override
    public void command(Command command) {
        row(Words.time(command.time(), zone), command.event(), "", "→ " + Words.command(command));
    }

    private void explain(Explanation explanation) {
        out.accept(INDENT + explanation.summary());
        out.accept(INDENT + "Lineage:");
        Lineages.outline(explanation.tree()).forEach(line -> out.accept(INDENT + "  " + line));
        for (Explanation.Influence influence : explanation.influence()) {
            out.accept(
                    INDENT + "Influence " + Words.probability(influence.influence()) + ": " + influence.description());
        }
        explanation.notes().forEach(note -> out.accept(INDENT + note));
        out.accept("");
    }

    private void row(String time, String event, String confidence, String details) {
        if (!headed) {
            headed = true;
            row(timeHeading, "Event", CONFIDENCE, "Details");
        }
        String line = pad(time, Math.max(TIME_WIDTH, timeHeading.length()))
                + pad(event, eventWidth)
                + pad(confidence, CONFIDENCE.length())
                + details;
        out.accept(line.stripTrailing());
    }

    private static String pad(String cell, int width) {
        return cell + " ".repeat(Math.max(0, width - Diagnostic.width(cell)) + 2);
    }
}
