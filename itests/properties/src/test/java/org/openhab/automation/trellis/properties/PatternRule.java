package org.openhab.automation.trellis.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A query, answered by trying every way to give instances to its steps.
 *
 * @param window in seconds, or if {@code counted} in ticks
 * @param having the confidence to exceed, or 0
 */
record PatternRule(
        String id,
        boolean ordered,
        List<Step> steps,
        List<Condition> where,
        int window,
        boolean counted,
        Grouping grouping,
        double having,
        double prune,
        double epsilon,
        Map<String, Term> returns,
        Strategy strategy,
        boolean consume)
        implements Rule {

    static final int MANY = Integer.MAX_VALUE;

    enum Kind {
        PLAIN,
        KLEENE,
        NEGATED
    }

    enum Strategy {
        ANY,
        NEXT,
        STRICT
    }

    record Step(String type, String name, Kind kind, int least, int most) {
        /** With no quantifier but the plus of a Kleene step. */
        Step(String type, String name, Kind kind) {
            this(type, name, kind, 1, kind == Kind.KLEENE ? MANY : 1);
        }

        String text() {
            return switch (kind) {
                case PLAIN -> type + (least == 0 ? "? " : " ") + name;
                case KLEENE -> type + quantifier() + " " + name + "[]";
                case NEGATED -> "!" + type + " " + name;
            };
        }

        private String quantifier() {
            if (most == MANY) {
                return least == 0 ? "*" : least == 1 ? "+" : "{" + least + ",}";
            }
            return least == most ? "{" + least + "}" : "{" + least + "," + most + "}";
        }
    }

    @Override
    public String xml() {
        String query = "EVENT " + (ordered ? "SEQ(" : "AND(") + join(steps, Step::text, ", ") + ")"
                + (where.isEmpty() ? "" : " WHERE " + join(where, Condition::text, " AND "))
                + " WITHIN " + window + (counted ? " events" : " seconds")
                + (grouping == Grouping.ZONE ? " GROUP BY zone" : "")
                + (having > 0 ? " HAVING CONF(*) > " + having : "")
                + (strategy == Strategy.ANY ? "" : " STRATEGY " + strategy)
                + (consume ? " CONSUME" : "")
                + " RETURN " + join(returns.keySet(), name -> returns.get(name).text() + " AS " + name, ", ");
        String lineage = (prune > 0 ? " prune='" + (prune == having ? "having" : prune) + "'" : "")
                + (epsilon > 0 ? " epsilon='" + epsilon + "'" : "");
        return "<query>" + query + "</query>" + (lineage.isEmpty() ? "" : "<lineage" + lineage + "/>");
    }

    @Override
    public Set<String> types() {
        return steps.stream().map(Step::type).collect(Collectors.toSet());
    }

    /** The same matches, but with a condition between two steps, which takes it off the fast path. */
    PatternRule general() {
        List<Step> positive =
                steps.stream().filter(step -> step.kind() != Kind.NEGATED).toList();
        Term first = firstValue(positive.get(0));
        Term last = firstValue(positive.get(positive.size() - 1));
        List<Condition> more = new ArrayList<>(where);
        more.add(Condition.compare(first, ">", Term.constant(0)).or(Condition.compare(first, "=", last)));
        return new PatternRule(
                id, ordered, steps, more, window, counted, grouping, having, prune, epsilon, returns, strategy,
                consume);
    }

    PatternRule within(int size) {
        return new PatternRule(
                id, ordered, steps, where, size, counted, grouping, having, prune, epsilon, returns, strategy, consume);
    }

    private static Term firstValue(Step step) {
        return step.kind() == Kind.KLEENE
                ? Term.aggregate("first", step.name(), step.name() + "[]")
                : Term.value(step.name());
    }

    boolean waits() {
        return steps.get(steps.size() - 1).kind() == Kind.NEGATED;
    }

    @Override
    public List<Expected> events(String group, List<Instance> inputs) {
        List<Binding> matches = new ArrayList<>();
        assign(0, Binding.EMPTY, inputs, matches);
        Map<Integer, List<Binding>> byEvent = new TreeMap<>();
        for (Binding match : matches) {
            if (passes(match)) {
                int event = waits()
                        ? inputs.indexOf(match.first())
                        : inputs.stream().map(input -> input.tick).toList().indexOf(match.last().tick);
                byEvent.computeIfAbsent(event, key -> new ArrayList<>()).add(match);
            }
        }
        List<Expected> events = new ArrayList<>();
        List<Tick> consumed = new ArrayList<>();
        for (List<Binding> together : byEvent.values()) {
            together.removeIf(match -> consumed.stream().anyMatch(tick -> !tick.before(match.first().tick)));
            Optional<Expected> event =
                    together.isEmpty() ? Optional.empty() : Optional.of(event(group, together, inputs));
            event.filter(found -> found.confidence() > having).ifPresent(found -> {
                events.add(found);
                if (consume && found.confidence() >= 0.5) {
                    consumed.add(found.tick());
                }
            });
        }
        return events;
    }

    private void assign(int index, Binding sofar, List<Instance> inputs, List<Binding> found) {
        if (index == steps.size()) {
            if (!sofar.all().isEmpty()) {
                found.add(sofar);
            }
            return;
        }
        Step step = steps.get(index);
        if (step.kind() == Kind.NEGATED || sofar.of(step.name()).size() >= step.least()) {
            assign(index + 1, sofar, inputs, found);
        }
        if (step.kind() != Kind.NEGATED && sofar.of(step.name()).size() < step.most()) {
            for (Instance next : inputs) {
                if (next.type.equals(step.type()) && mayFollow(sofar, next)) {
                    Binding longer = sofar.plus(step.name(), next);
                    if (fits(longer.first().tick, longer.last().tick, inputs)) {
                        assign(index, longer, inputs, found);
                    }
                }
            }
        }
    }

    private boolean mayFollow(Binding sofar, Instance next) {
        return sofar.all().stream().allMatch(taken -> ordered ? taken.tick.before(next.tick) : taken != next);
    }

    private boolean fits(Tick first, Tick last, List<Instance> inputs) {
        if (!counted) {
            return last.time() - first.time() <= window;
        }
        Stream<Tick> ticks = inputs.stream().map(input -> input.tick).distinct();
        return ticks.filter(tick -> !tick.before(first) && !last.before(tick)).count() <= window;
    }

    private boolean passes(Binding match) {
        return holds(where.stream(), match)
                && (prune == 0 || Formula.all(Instance.lineages(match.all())).probability() >= prune);
    }

    /** A condition on a step that the binding lacks is skipped. */
    private static boolean holds(Stream<Condition> conditions, Binding binding) {
        return conditions
                .filter(condition -> binding.taken().keySet().containsAll(condition.mentions()))
                .allMatch(condition -> condition.holds(binding));
    }

    private Expected event(String group, List<Binding> matches, List<Instance> inputs) {
        Binding any = matches.get(0);
        boolean excludes = strategy != Strategy.ANY || steps.stream().anyMatch(step -> step.kind() == Kind.NEGATED);
        List<Formula> lineages =
                matches.stream().map(match -> lineage(match, inputs)).toList();
        Formula lineage = Formula.any(lineages);
        Worlds worlds = new Worlds(lineage);
        List<Binding> possible = IntStream.range(0, matches.size())
                .filter(i -> !excludes || worlds.probability(lineages.get(i)) > 0)
                .mapToObj(matches::get)
                .toList();
        return new Expected(
                id,
                waits() ? any.first().tick.after(window) : any.last().tick,
                group,
                lineage,
                excludes ? List.of() : ways(matches),
                epsilon,
                chosen(possible)
                        .map(match -> Face.of(match, returns))
                        .distinct()
                        .toList(),
                ordered ? possible : withoutPermutations(matches));
    }

    private Formula lineage(Binding match, List<Instance> inputs) {
        List<Formula> parts = new ArrayList<>(Instance.lineages(match.all()));
        parts.add(new Formula.Not(Formula.any(bars(match, inputs))));
        return Formula.all(parts);
    }

    /** The lineages of the instances that would each undo a match. */
    private List<Formula> bars(Binding match, List<Instance> inputs) {
        List<Formula> bars = new ArrayList<>();
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            for (Instance bar : inputs) {
                if (step.kind() == Kind.NEGATED
                        && bar.type.equals(step.type())
                        && liesAt(index, bar.tick, match)
                        && holds(mentioning(step), match.with(step.name(), List.of(bar)))) {
                    bars.add(bar.lineage);
                }
            }
        }
        bars.addAll(Instance.lineages(skipped(match, inputs)));
        return bars;
    }

    private Stream<Condition> mentioning(Step step) {
        return where.stream().filter(condition -> condition.mentions().contains(step.name()));
    }

    /** The instances between neighbours of a match that its strategy does not let it skip. */
    private List<Instance> skipped(Binding match, List<Instance> inputs) {
        List<Instance> skipped = new ArrayList<>();
        Binding sofar = Binding.EMPTY;
        for (Step step : strategy == Strategy.ANY ? List.<Step>of() : steps) {
            for (Instance taken : match.of(step.name())) {
                for (Instance other : inputs) {
                    boolean between = !sofar.all().isEmpty()
                            && sofar.last().tick.before(other.tick)
                            && other.tick.before(taken.tick);
                    if (between && (strategy == Strategy.STRICT || wouldFit(step, other, sofar))) {
                        skipped.add(other);
                    }
                }
                sofar = sofar.plus(step.name(), taken);
            }
        }
        return skipped;
    }

    /** A condition on all of a Kleene step's instances together is no test of one. */
    private boolean wouldFit(Step step, Instance instance, Binding sofar) {
        Stream<Condition> ofOne =
                mentioning(step).filter(condition -> !condition.text().contains(step.name() + "[]"));
        return instance.type.equals(step.type()) && holds(ofOne, sofar.plus(step.name(), instance));
    }

    private boolean liesAt(int index, Tick tick, Binding match) {
        for (int other = 0; other < steps.size(); other++) {
            for (Instance taken : match.of(steps.get(other).name())) {
                if (other < index ? !taken.tick.before(tick) : !tick.before(taken.tick)) {
                    return false;
                }
            }
        }
        return waits() ? tick.time() <= match.first().tick.time() + window : tick.before(match.last().tick);
    }

    /** The matches that contain no other, earliest first. */
    private static List<Formula> ways(List<Binding> matches) {
        List<Set<Instance>> sets = withoutPermutations(matches).stream()
                .map(match -> Set.copyOf(match.all()))
                .toList();
        return sets.stream()
                .filter(set -> sets.stream().noneMatch(other -> other.size() < set.size() && set.containsAll(other)))
                .sorted(Instance::earliestFirst)
                .map(set -> Formula.all(Instance.lineages(set)))
                .toList();
    }

    private static List<Binding> withoutPermutations(List<Binding> matches) {
        Set<Set<Instance>> seen = new HashSet<>();
        return matches.stream()
                .filter(match -> seen.add(Set.copyOf(match.all())))
                .toList();
    }

    /** Those with the most instances, of them the earliest, and of them the one whose first steps are longest. */
    private Stream<Binding> chosen(List<Binding> matches) {
        Comparator<Binding> better = Comparator.<Binding>comparingInt(
                        match -> -match.all().size())
                .thenComparing(Binding::all, Instance::earliestFirst)
                .thenComparing(
                        match -> steps.stream()
                                .mapToInt(step -> -match.of(step.name()).size())
                                .toArray(),
                        Arrays::compare);
        Optional<Binding> best = matches.stream().min(better);
        return matches.stream().filter(match -> better.compare(match, best.orElseThrow()) == 0);
    }

    private static <T> String join(Collection<T> parts, Function<T, String> text, String separator) {
        return parts.stream().map(text).collect(Collectors.joining(separator));
    }
}
