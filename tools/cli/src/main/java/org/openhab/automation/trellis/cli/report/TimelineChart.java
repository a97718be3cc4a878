package org.openhab.automation.trellis.cli.report;

import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openhab.automation.trellis.cli.text.Words;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.recording.Curves;
import org.openhab.automation.trellis.recording.ValueCurves;
import org.openhab.automation.trellis.runtime.output.Command;

/** Events, commands and the sensors' curves, over one axis of time. */
final class TimelineChart {
    private static final int MAX_CURVES = 12;
    private static final int MAX_LANES = 40;
    private static final int MAX_DOTS = 60;
    private static final String DOT = "M%.1f %.1fh0";
    /** A curve is broken where the step to its next point is this many times the usual one. */
    private static final int GAP = 12;

    private final TimeAxis axis;
    private final Curves curves;
    private final Curves commanded;
    private final ValueCurves values;
    private final Map<String, Lane> rules = new LinkedHashMap<>();
    private final Map<String, Lane> items = new TreeMap<>();

    TimelineChart(TimeAxis axis, Collection<String> ruleIds, Plan plan) {
        values = new ValueCurves(plan, axis.start(), axis.end(), TimeAxis.WIDTH);
        this.axis = axis;
        curves = new Curves(axis.start(), axis.end(), TimeAxis.WIDTH, MAX_CURVES);
        commanded = new Curves(axis.start(), axis.end(), TimeAxis.WIDTH, MAX_LANES);
        ruleIds.stream().limit(MAX_LANES).forEach(id -> rules.put(id, new Lane(axis)));
    }

    void add(ValueChange change) {
        values.add(change);
    }

    void add(Reading reading) {
        curves.add(reading);
    }

    void add(Event event, int anchor) {
        Lane lane = rules.get(event.id());
        if (lane == null) {
            return;
        }
        Optional<Event.Phase> phase = event.phase();
        if (phase.equals(Optional.of(Event.Phase.CLEARED))) {
            lane.clear(event.time());
            return;
        }
        if (phase.isPresent()) {
            lane.raise(event.time());
        }
        // The label must not hold the event, which would keep its whole window in memory.
        long time = event.time();
        String confidence = Words.confidence(event);
        lane.mark(time, event.confidence(), anchor, () -> at(time) + ", " + confidence);
    }

    void add(Command command, int anchor) {
        if (items.size() < MAX_LANES || items.containsKey(command.item())) {
            commanded.add(command.item(), command.time(), Values.parse(command.text()), true);
            items.computeIfAbsent(command.item(), item -> new Lane(axis))
                    .mark(
                            command.time(),
                            command.clears() ? 0.5 : 1,
                            anchor,
                            () -> at(command.time()) + ", " + command.text());
        }
    }

    void write(Html page, Engine engine, int ruleCount) {
        List<Curves.Series> series = curves.series();
        page.add("<section><h2>Timeline</h2><p class=\"soft\">An event's height is its confidence, and a short"
                + " command is one that clears. Shading shows when a state was raised.");
        if (series.size() == MAX_CURVES && engine.sources().size() > MAX_CURVES) {
            page.add(
                    " Curves are drawn for the first %d of %,d sources.",
                    MAX_CURVES, engine.sources().size());
        }
        if (ruleCount > MAX_LANES || items.size() == MAX_LANES) {
            page.add(" At most %d rules and %1$d Items are drawn; --event picks rules.", MAX_LANES);
        }
        page.add("</p>");
        List<TimeAxis.Tick> ticks = axis.ticks();
        rules.forEach((id, lane) -> track(
                page,
                ticks,
                id,
                lane.count() == 1 ? "fired once" : "fired " + Words.count(lane.count(), "time"),
                false,
                svg -> lane.draw(svg, "mark")));
        Map<String, Curves.Series> levels =
                commanded.series().stream().collect(Collectors.toMap(Curves.Series::source, each -> each));
        items.forEach((item, lane) -> {
            Optional<Curves.Series> level = Optional.ofNullable(levels.get(item));
            Optional<Curves.Series> numeric = level.filter(each -> !each.switched());
            String note = Words.count(lane.count(), "command")
                    + numeric.map(each -> ", " + scale(each, engine)).orElse("");
            track(page, ticks, item, note, numeric.isPresent(), svg -> {
                level.ifPresent(each -> curve(svg, each));
                lane.draw(svg, "mark command");
            });
        });
        Stream.concat(values.series().stream(), series.stream())
                .forEach(each -> track(
                        page, ticks, each.source(), scale(each, engine), !each.switched(), svg -> curve(svg, each)));
        page.add("<div class=\"track\"><span></span><div class=\"axis\">");
        ticks.forEach(tick ->
                page.add("<span style=\"left:%.2f%%\">%s</span>", 100 * tick.x() / TimeAxis.WIDTH, tick.label()));
        page.add("</div></div></section>\n");
    }

    /** Bare numbers are in their sensor's unit, which the engine's latest value shows. */
    private static Unit unit(Curves.Series series, Engine engine) {
        for (SourceStatus status : series.unit().equals(Unit.NONE) ? engine.sources() : List.<SourceStatus>of()) {
            if (status.source().equals(series.source()) && status.value() instanceof Value.Quantity latest) {
                return latest.unit();
            }
        }
        return series.unit();
    }

    private static void track(
            Html page, List<TimeAxis.Tick> ticks, String name, String note, boolean tall, Consumer<Html> drawing) {
        page.add(
                "<div class=\"track%s\"><div><b>%s</b><small>%s</small></div><svg viewBox=\"0 0 %d 100\""
                        + " preserveAspectRatio=\"none\" role=\"img\" aria-label=\"%2$s: %3$s\">",
                tall ? " tall" : "", name, note, TimeAxis.WIDTH);
        ticks.forEach(tick -> page.add("<path class=\"grid\" d=\"M%.1f 0V100\"/>", tick.x()));
        drawing.accept(page);
        page.add("</svg></div>\n");
    }

    private static String scale(Curves.Series series, Engine engine) {
        if (series.switched()) {
            return "off and on";
        }
        DoubleSummaryStatistics range = range(series);
        String lowest = Words.value(new Value.Quantity(range.getMin(), Unit.NONE));
        String highest = Words.value(new Value.Quantity(range.getMax(), unit(series, engine)));
        return range.getMin() == range.getMax() ? highest : lowest + " to " + highest;
    }

    private static DoubleSummaryStatistics range(Curves.Series series) {
        return series.points().stream().mapToDouble(Curves.Point::value).summaryStatistics();
    }

    private void curve(Html svg, Curves.Series series) {
        DoubleSummaryStatistics range = range(series);
        Lane.shade(svg, slot -> rules.values().stream().anyMatch(lane -> lane.isRaised(slot)), 0.1);
        List<Curves.Point> points = series.points();
        long longest = series.stepped() ? Long.MAX_VALUE : longestStep(points);
        String step = series.stepped() ? "H%.1fV%.1f" : "L%.1f %.1f";
        double lowest = series.switched() ? 0 : range.getMin();
        double spread = series.switched() ? 1 : range.getMax() - lowest;
        Html line = new Html();
        Html dots = new Html();
        for (int i = 0; i < points.size(); i++) {
            Curves.Point point = points.get(i);
            double x = axis.x(point.time());
            double y = spread == 0 ? 50 : 94 - 88 * (point.value() - lowest) / spread;
            line.add(i == 0 || point.time() - points.get(i - 1).time() > longest ? DOT : step, x, y);
            if (points.size() <= MAX_DOTS) {
                dots.add(DOT, x, y);
            }
        }
        if (series.stepped()) {
            line.add("H%d", TimeAxis.WIDTH);
        }
        svg.add("<path class=\"curve\" d=\"%s\"/><path class=\"curve dots\" d=\"%s\"/>", line, dots);
    }

    private long longestStep(List<Curves.Point> points) {
        long[] steps = IntStream.range(1, points.size())
                .mapToLong(i -> points.get(i).time() - points.get(i - 1).time())
                .sorted()
                .toArray();
        long usual = steps.length == 0 ? 0 : steps[steps.length / 2];
        return GAP * Math.max(usual, (axis.end() - axis.start()) / TimeAxis.WIDTH);
    }

    private String at(long time) {
        return Words.time(time, axis.zone());
    }
}
