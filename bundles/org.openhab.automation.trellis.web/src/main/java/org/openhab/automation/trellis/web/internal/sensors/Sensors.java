package org.openhab.automation.trellis.web.internal.sensors;

import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.recording.Curves;
import org.openhab.automation.trellis.recording.Needs;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.status.Layout;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.map.Marker;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;
import org.openhab.automation.trellis.web.internal.routing.Search;
import org.openhab.automation.trellis.web.internal.trial.Curve;
import org.openhab.automation.trellis.web.internal.trial.Past;
import org.openhab.automation.trellis.web.internal.trial.PastReadings;

/** The sensors that the running rules read, each with its curve and its stated errors. */
public final class Sensors {
    private static final int LISTED = 50;
    private static final int SMALL_SLICES = 30;
    private static final int SLICES = 400;
    private static final long SMALL_CURVE = TimeUnit.HOURS.toMillis(6);

    private final RuleRuntime runtime;
    private final Host host;

    public Sensors(RuleRuntime runtime, Host host) {
        this.runtime = runtime;
        this.host = host;
    }

    /** @param errors by the keys of {@code <sensor>} */
    public record Entry(
            Marker sensor,
            Map<String, String> errors,
            @Nullable Curve curve) {}

    /** @param first the first of those that were found, with those in trouble before the others */
    public record Listing(int total, int found, List<Entry> first) {}

    public record Detail(Entry entry, long from, long to, List<String> notes) {}

    public Listing list(Request request) {
        Search search = Search.of(request);
        Collection<SourceStatus> all = Marker.sourcesOf(layouts());
        List<SourceStatus> found = all.stream()
                .filter(each -> search.finds(Stream.concat(Stream.of(each.source()), Stream.ofNullable(each.zone()))))
                .sorted(Comparator.comparing(each -> !Marker.isInTrouble(each)))
                .toList();
        List<SourceStatus> first = found.subList(0, Math.min(LISTED, found.size()));
        Set<String> names = first.stream().map(SourceStatus::source).collect(Collectors.toSet());
        long now = runtime.now();
        Curves curves = new Curves(now - SMALL_CURVE, now, SMALL_SLICES, LISTED);
        runtime.recentReadings(now - SMALL_CURVE).stream()
                .filter(reading -> names.contains(reading.source()))
                .forEach(curves::add);
        StatedErrors errors = new StatedErrors(runtime);
        List<Curves.Series> series = curves.series();
        return new Listing(
                all.size(),
                found.size(),
                first.stream().map(each -> entry(each, errors, series)).toList());
    }

    public Detail get(Request request) throws IOException {
        String id = Requests.parameter(request, "id");
        long hours = Requests.count(request, "hours", Long.MAX_VALUE);
        SourceStatus source = Marker.sourcesOf(layouts()).stream()
                .filter(each -> each.source().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("No running rule reads " + id + "."));
        StatedErrors errors = new StatedErrors(runtime);
        Past past = new PastReadings(runtime, host, new Needs(Set.of(id), Set.of(), Set.of(), Set.of()), hours)
                .best()
                .orElse(null);
        if (past == null) {
            return new Detail(entry(source, errors, List.of()), runtime.now(), runtime.now(), List.of());
        }
        Curves curves = new Curves(past.from(), past.to(), SLICES, 1);
        past.readings().forEach(curves::add);
        return new Detail(
                entry(source, errors, curves.series()),
                past.from(),
                past.to(),
                past.notes().get());
    }

    private List<Layout> layouts() {
        return runtime.plans().keySet().stream()
                .sorted()
                .flatMap(id -> runtime.layout(id).stream())
                .toList();
    }

    private static Entry entry(SourceStatus source, StatedErrors errors, List<Curves.Series> series) {
        Unit unit = source.value() instanceof Value.Quantity quantity ? quantity.unit() : Unit.NONE;
        return new Entry(
                Marker.of(source, null),
                errors.of(source.source()),
                series.stream()
                        .filter(each -> each.source().equals(source.source()))
                        .map(each -> Curve.of(each, unit))
                        .findFirst()
                        .orElse(null));
    }
}
