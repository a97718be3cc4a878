package org.openhab.automation.trellis.cli.replay;

import java.io.IOException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.runtime.output.ActuatorTotals;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.EditComparison;
import org.openhab.automation.trellis.runtime.output.Output;

/** Watches a replay of new rules, and tells how it differs from one of the old rules. */
public final class Changes implements Observer {
    private static final int MAX_DIFFERENCES = 10;

    private final EditComparison comparison = new EditComparison();
    private final Output after = comparison.after();
    private final RuleFile old;
    private final ZoneId zone;
    private List<ActuatorTotals> totalsBefore = List.of();
    private List<ActuatorTotals> totalsAfter = List.of();

    /**
     * Runs the old rules in the replay's place.
     *
     * @param shown the rules to compare
     */
    public Changes(Replay replay, RuleFile old, Predicate<String> shown) throws IOException {
        this.old = old;
        zone = replay.rules().zone();
        Output before = comparison.before();
        Observer listener = new Observer() {
            @Override
            public void event(Event event) {
                before.event(event);
            }

            @Override
            public void command(Command command) {
                before.command(command);
            }

            @Override
            public void finished(List<ActuatorTotals> totals) {
                totalsBefore = totals;
            }
        };
        new Replay(old, replay.recording(), replay.end(), replay.beside(), replay.echoed())
                .run(Observer.all(List.of(listener), shown));
    }

    @Override
    public void event(Event event) {
        after.event(event);
    }

    @Override
    public void command(Command command) {
        after.command(command);
    }

    @Override
    public void finished(List<ActuatorTotals> totals) {
        totalsAfter = totals;
    }

    public List<String> lines() {
        List<EditComparison.Difference> differences = comparison.differences(MAX_DIFFERENCES);
        List<String> lines = new ArrayList<>();
        lines.add(
                "Against " + old.name() + (differences.isEmpty() ? ", no event or command differs." : " (old → new):"));
        for (EditComparison.Totals each : EditComparison.totals(totalsBefore, totalsAfter)) {
            ActuatorTotals before = each.before();
            ActuatorTotals now = each.after();
            lines.add("  " + now.item() + ": on " + change(Words.length(before.timeOn()), Words.length(now.timeOn()))
                    + ", starts " + change(before.starts(), now.starts())
                    + ", commands " + change(before.commands(), now.commands())
                    + ", longest wait " + change(Words.length(before.longestWait()), Words.length(now.longestWait())));
        }
        comparison
                .events()
                .forEach(count -> lines.add("  " + count.rule() + ": events " + change(count.before(), count.after())));
        if (!differences.isEmpty()) {
            lines.add("The first differences (- old, + new):");
            differences.forEach(each -> lines.add(
                    "  " + (each.added() ? "+ " : "- ") + Words.time(each.time(), zone) + "  " + each.what()));
        }
        return lines;
    }

    private static String change(Object before, Object after) {
        return before.equals(after) ? after.toString() : before + " → " + after;
    }
}
