package org.openhab.automation.trellis.benchmarks.work;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.plan.Query;

/** The patterns that are measured. */
public enum Shape {
    PLAIN("A,B,A,C"),
    KLEENE("A,B,A+,C"),
    TWO_KLEENE("A,B,A+,C,D+,E"),
    FILTER("A", 0, Step.Test.HIGH),
    KEYED("A,B"),
    RISE("A,B", 1, Step.Test.ABOVE_FIRST),
    LONG_RISE("A,B,C", 2, Step.Test.ABOVE_FIRST),
    EARLY_RISE("A,B,C", 1, Step.Test.ABOVE_FIRST),
    ABSENCE("A,!B,C"),
    LONG_ABSENCE("A,B,!D,C"),
    ABSENT_RISE("A,!B,C", 1, Step.Test.ABOVE_FIRST),
    NEXT("A,B,C"),
    STRICT("A,B,C");

    /** The three patterns of PUCEP's experiments. */
    public static final List<Shape> PUCEP = List.of(PLAIN, KLEENE, TWO_KLEENE);

    private final String notation;
    private final List<Step> steps;

    Shape(String notation) {
        this(notation, 0, Step.Test.NONE);
    }

    Shape(String notation, int tested, Step.Test test) {
        String[] parts = notation.split(",");
        this.notation = notation;
        steps = IntStream.range(0, parts.length)
                .mapToObj(i -> Step.parse(parts[i], i == tested ? test : Step.Test.NONE))
                .toList();
    }

    public List<Step> steps() {
        return steps;
    }

    /** Whether the readings of a match must share their key. */
    public boolean keyed() {
        return this == KEYED;
    }

    public Query.Strategy strategy() {
        return this == NEXT ? Query.Strategy.NEXT : this == STRICT ? Query.Strategy.STRICT : Query.Strategy.ANY;
    }

    /** Whether a reading can stand in the way of a match. */
    public boolean excludes() {
        return has(Step.Kind.NEGATED) || strategy() != Query.Strategy.ANY;
    }

    public boolean has(Step.Kind kind) {
        return steps.stream().anyMatch(step -> step.kind() == kind);
    }

    /** By type, whether a step has it. */
    public boolean[] usedTypes() {
        boolean[] used = new boolean[Sample.TYPES];
        steps.forEach(step -> used[step.type()] = true);
        return used;
    }

    public String label() {
        String conditions = steps.stream()
                .flatMap(step -> step.condition(step.letter(), steps.get(0).letter()).stream())
                .map(condition -> ", " + condition)
                .collect(Collectors.joining());
        return "SEQ(" + notation + ")" + conditions + (keyed() ? ", of one key" : "")
                + (strategy() == Query.Strategy.ANY
                        ? ""
                        : ", " + strategy().name().toLowerCase(Locale.ROOT));
    }
}
