package org.openhab.automation.trellis.cli.report;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.cli.replay.Observer;
import org.openhab.automation.trellis.cli.replay.Outcome;
import org.openhab.automation.trellis.cli.replay.Replay;
import org.openhab.automation.trellis.cli.score.Score;
import org.openhab.automation.trellis.cli.text.BadInput;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.recording.Summary;
import org.openhab.automation.trellis.runtime.output.Command;

/** Gathers what the page shows while a replay runs, and writes it at the end. */
public final class Report implements Observer {
    private static final int WHY_NOT_GROUPS = 3;

    private final Replay replay;
    private final Outcome outcome;
    private final ZoneId zone;
    private final TimelineChart timeline;
    private final EventList list;
    private final MapChart map = new MapChart();
    /** Held back until the engine has had its chance to drop it, since one glitch would flatten a curve. */
    private @Nullable Reading latest;

    /** The outcome must be watching the same replay. */
    public Report(Replay replay, Outcome outcome) {
        this.replay = replay;
        this.outcome = outcome;
        zone = replay.rules().zone();
        timeline = new TimelineChart(
                new TimeAxis(replay.start(), replay.end(), zone),
                outcome.events().keySet(),
                replay.rules().plan());
        list = new EventList(zone);
    }

    @Override
    public void value(ValueChange change) {
        timeline.add(change);
    }

    @Override
    public void reading(Reading reading) {
        drawLatest();
        latest = reading;
    }

    @Override
    public void notice(Notice notice) {
        if (notice.kind() == Notice.Kind.DROPPED
                && latest != null
                && latest.time() == notice.time()
                && latest.source().equals(notice.subject())) {
            latest = null;
        }
    }

    @Override
    public void event(Event event) {
        int row = list.add(event);
        timeline.add(event, row);
        if (row > 0) {
            map.add(event, row, zone);
        }
    }

    @Override
    public void command(Command command) {
        int row = list.add(command);
        // A value that is posted to an Item has its curve already.
        if (replay.rules().plan().values().stream()
                .noneMatch(value -> value.id().equals(command.event()))) {
            timeline.add(command, row);
        }
    }

    public void write(Path file, Engine engine) throws IOException {
        write(file, engine, null);
    }

    public void write(Path file, Engine engine, @Nullable Score score) throws IOException {
        drawLatest();
        Html page = new Html();
        head(page);
        if (score != null) {
            ScoreSection.write(score, page);
        }
        timeline.write(page, engine, outcome.events().size());
        map.write(page, engine);
        list.write(page);
        quietRules(page, engine);
        page.add("<section><h2>What was read</h2>")
                .list(Stream.concat(replay.recording().summary().lines().stream(), outcome.notices().stream())
                        .toList())
                .add("</section></body></html>\n");
        try {
            Files.writeString(file, page.toString());
        } catch (IOException e) {
            throw new BadInput(file, e);
        }
    }

    private void drawLatest() {
        if (latest != null) {
            timeline.add(latest);
            map.add(latest);
        }
    }

    private void head(Html page) throws IOException {
        Summary summary = replay.recording().summary();
        page.add(
                """
                <!DOCTYPE html>
                <html lang="en"><head><meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                <title>%1$s: Trellis replay</title><style>%2$s</style></head><body>
                <header><p class="brand">Trellis replay</p><h1>%1$s</h1><p class="soft">%3$s to %4$s, %5$s</p></header>
                <div class="tiles"><div>Events<b>%6$,d</b></div><div>Commands<b>%7$,d</b></div>
                <div>Readings<b>%8$,d</b></div><div>Dropped or unreadable<b>%9$,d</b></div></div>
                """,
                Path.of(replay.rules().name()).getFileName(),
                style(),
                Words.time(replay.start(), zone),
                Words.time(replay.end(), zone),
                Words.zone(zone),
                outcome.totalEvents(),
                outcome.commands(),
                summary.readings(),
                summary.dropped() + summary.unreadable() + outcome.dropped());
    }

    private void quietRules(Html page, Engine engine) {
        if (outcome.quietRules().isEmpty()) {
            return;
        }
        page.add("<section><h2>Rules that never fired</h2>");
        for (String rule : outcome.quietRules()) {
            for (WhyNot group : Words.orNothingYet(engine.whyNot(rule, WHY_NOT_GROUPS))) {
                page.add("<h3>%s %s</h3>", rule, group.group()).list(group.reasons());
            }
        }
        page.add("</section>\n");
    }

    private static Html style() throws IOException {
        try (InputStream css = Objects.requireNonNull(Report.class.getResourceAsStream("report.css"))) {
            return new Html().add(new String(css.readAllBytes(), StandardCharsets.UTF_8).replace("%", "%%"));
        }
    }
}
