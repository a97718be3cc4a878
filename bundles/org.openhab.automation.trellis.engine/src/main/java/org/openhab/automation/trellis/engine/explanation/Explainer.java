package org.openhab.automation.trellis.engine.explanation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Sensed;
import org.openhab.automation.trellis.engine.instance.Surroundings;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Influences;
import org.openhab.automation.trellis.engine.lineage.Leaf;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.value.Value;

/** Puts together why one event has its confidence. */
final class Explainer {
    private static final int MOST_READINGS = 100;
    private static final int MOST_TERMS = 20;

    /** Instances looked at in the search for the newest readings. */
    private static final int MOST_VISITED = 2_000;

    private final Detection event;
    private final LineageOutline outline;
    private final List<String> notes;

    Explainer(Detection event) {
        this.event = event;
        outline = new LineageOutline(event);
        notes = new ArrayList<>(event.notes());
    }

    Explanation explain(double epsilon, int top) {
        Ways ways = event.ways(Ways.RANKED);
        Explanation.Node tree = outline.of(event, ways);
        Explanation.Sufficient sufficient = sufficient(ways, epsilon);
        Influences influences = Influences.of(event.overReadings());
        if (event.bounds().numerical()) {
            notes.add(
                    "The confidence was computed numerically, and is within one percentage point of the exact figure.");
        }
        if (!influences.exact()) {
            notes.add("The work budget covered only the newest part of the lineage, so the influences are estimates.");
        }
        List<Explanation.Influence> errors = Stream.concat(
                        influences.biases().entrySet().stream()
                                .map(bias -> Wording.bias(bias.getKey(), bias.getValue())),
                        event.otherInfluences().stream())
                .toList();
        List<Explanation.Influence> influence = largest(errors, influences.all().stream(), top);
        List<Explanation.Influence> doubtful =
                largest(errors, influences.all().stream().filter(Explainer::isDoubtfulSensor), 1);
        List<Explanation.Evidence> readings = readings();
        return new Explanation(
                summary(readings, influence) + advice(doubtful),
                LineageOutline.text(tree),
                tree,
                sufficient,
                influence,
                readings,
                notes);
    }

    private List<Explanation.Influence> largest(
            List<Explanation.Influence> errors, Stream<Influences.Entry> ranked, int top) {
        return Stream.concat(errors.stream(), ranked.limit(Math.max(0, top)).map(this::influence))
                .sorted(Comparator.comparingLong(each -> -Math.round(each.influence() * 1e12)))
                .limit(Math.max(0, top))
                .toList();
    }

    /** A reading that is certain may matter most, but there is nothing to check about it. */
    private static boolean isDoubtfulSensor(Influences.Entry entry) {
        return entry.variable() instanceof Health
                || (entry.variable() instanceof Sensed reading
                        && !reading.sources().isEmpty()
                        && reading.probability() < 1);
    }

    private String advice(List<Explanation.Influence> doubtful) {
        return doubtful.stream()
                .filter(first -> first.influence() > 0 && !Bounds.reaches(event.confidence(), 1))
                .map(first -> " To be surer, check " + first.source() + " first.")
                .collect(Collectors.joining());
    }

    private Explanation.Sufficient sufficient(Ways ways, double epsilon) {
        if (event.phase().isPresent()) {
            return new Explanation.Sufficient(event.confidence(), 0, List.of(outline.label(event)));
        }
        double whole = event.bounds().upper();
        Ways.Sufficient prefix = ways.sufficient(whole, epsilon);
        List<String> terms = new ArrayList<>();
        for (Lineage term : prefix.terms().subList(0, Math.min(prefix.terms().size(), MOST_TERMS))) {
            terms.add(LineageOutline.text(outline.of(term)));
        }
        if (terms.size() < prefix.terms().size()) {
            notes.add("The sufficient lineage has " + prefix.terms().size() + " terms; the likeliest " + MOST_TERMS
                    + " are listed.");
        }
        if (!ways.complete()) {
            notes.add("There are too many matches to rank them all. The sufficient lineage is taken from the likeliest,"
                    + " and its error is proven.");
        }
        return new Explanation.Sufficient(prefix.probability(), Math.max(0, whole - prefix.probability()), terms);
    }

    private Explanation.Influence influence(Influences.Entry entry) {
        if (entry.variable() instanceof Health health) {
            return Wording.health(health.source(), entry.influence());
        }
        Leaf leaf = (Leaf) entry.variable();
        Surroundings surroundings = event.occasion().definition().surroundings();
        String description = leaf instanceof Sensed instance
                ? (instance.value() instanceof Value.Missing
                        ? outline.label(instance)
                        : "the reading " + Wording.reading(instance, surroundings, event.time()))
                : "the state " + leaf.chance().source() + " at "
                        + surroundings.local(leaf.chance().time(), event.time());
        String source = leaf instanceof Sensed instance && instance.sources().isEmpty()
                ? instance.id()
                : leaf.chance().source();
        return new Explanation.Influence(source, leaf.chance().time(), entry.influence(), description);
    }

    /** Goes down from the newest instances, since the list is cut off at the old end. */
    private List<Explanation.Evidence> readings() {
        PriorityQueue<Instance> open =
                new PriorityQueue<>(Comparator.comparingLong(Instance::tick).reversed());
        Set<Instance> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Explanation.Evidence> readings = new ArrayList<>();
        boolean unopened = false;
        open.add(event);
        while (!open.isEmpty() && readings.size() < MOST_READINGS) {
            Instance next = open.remove();
            if (!(next.lineage() instanceof Detection child)) {
                readings.add(next.evidence());
            } else if (seen.size() < MOST_VISITED) {
                List<Instance> below = child.witnesses().toList();
                below.subList(Math.max(0, below.size() - MOST_VISITED), below.size()).stream()
                        .filter(seen::add)
                        .forEach(open::add);
            } else {
                unopened = true;
            }
        }
        if (unopened && readings.size() < MOST_READINGS) {
            notes.add("The event rests on too many others to list the readings behind them all.");
        }
        Collections.reverse(readings);
        return readings;
    }

    private String summary(List<Explanation.Evidence> readings, List<Explanation.Influence> influence) {
        Bounds bounds = event.bounds();
        StringBuilder text = new StringBuilder(outline.label(event)).append(" has a confidence of ");
        if (bounds.upper() > bounds.lower()) {
            text.append("at least ").append(Wording.probability(bounds.lower()));
            text.append(" and at most ").append(Wording.probability(bounds.upper()));
        } else {
            text.append(Wording.probability(bounds.lower()));
        }
        List<String> sources = readings.stream()
                .map(Explanation.Evidence::source)
                .filter(source -> !source.isEmpty())
                .distinct()
                .sorted()
                .toList();
        if (!sources.isEmpty()) {
            text.append(". It rests on ")
                    .append(readings.size() == MOST_READINGS ? "at least " : "")
                    .append(Wording.count(readings.size(), "reading"))
                    .append(" from ")
                    .append(sources.size() > 5 ? Wording.count(sources.size(), "sensor") : String.join(", ", sources));
        }
        if (!influence.isEmpty() && influence.get(0).influence() > 0) {
            text.append(". What mattered most is ")
                    .append(influence.get(0).description())
                    .append(": the chance that the outcome hangs on it is ")
                    .append(Wording.probability(influence.get(0).influence()));
        }
        return text.append('.').toString();
    }
}
