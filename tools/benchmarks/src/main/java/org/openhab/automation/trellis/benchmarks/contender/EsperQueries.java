package org.openhab.automation.trellis.benchmarks.contender;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.benchmarks.work.Step;
import org.openhab.automation.trellis.benchmarks.work.Work;
import org.openhab.automation.trellis.engine.plan.Query;

/** Writes work in Esper's language: a filter, a join for two steps, a row pattern for Kleene steps or strict contiguity, else a pattern. */
final class EsperQueries {
    private EsperQueries() {}

    /** Whether the query's window goes by Esper's clock, which must then be advanced. */
    static boolean clocked(Work work) {
        return work.steps().size() > 2
                && !work.shape().has(Step.Kind.KLEENE)
                && work.shape().strategy() != Query.Strategy.STRICT;
    }

    static String statement(Work work) {
        if (clocked(work)) {
            return pattern(work);
        }
        return switch (work.steps().size()) {
            case 1 -> "select tick from " + filter(work.steps().get(0));
            case 2 -> join(work);
            default -> rowPattern(work);
        };
    }

    private static String filter(Step step) {
        String condition =
                step.condition("value", "s0.value").map(text -> " and " + text).orElse("");
        return "Reading(type = " + step.type() + condition + ")";
    }

    /** The window moves only with its own stream, so the condition tests the age again. */
    private static String join(Work work) {
        Step second = work.steps().get(1);
        String condition = second.condition("s1.value", "s0.value").orElse("s0.key = s1.key");
        return """
                select s1.tick from Reading(type = %d) as s1 unidirectional, Reading(type = %d)#ext_timed(tick, %d msec) as s0
                where %s and s1.tick - s0.tick < %3$d""".formatted(second.type(), work.steps().get(0).type(), work.window(), condition);
    }

    private static String pattern(Work work) {
        List<Step> steps = work.steps();
        List<String> later = new ArrayList<>();
        String every = work.shape().strategy() == Query.Strategy.ANY ? "every " : "";
        String unless = "";
        for (int i = 1; i < steps.size(); i++) {
            if (steps.get(i).kind() == Step.Kind.NEGATED) {
                unless = " and not " + filter(steps.get(i));
            } else {
                later.add("((%ss%d=%s)%s)".formatted(every, i, filter(steps.get(i)), unless));
                unless = "";
            }
        }
        return "select s0.tick from pattern [every s0=%s -> ((%s) where timer:within(%d msec))]"
                .formatted(filter(steps.get(0)), String.join(" -> ", later), work.window());
    }

    /** A Kleene step takes any subsequence only if a wildcard may come before each of its readings. */
    private static String rowPattern(Work work) {
        String types = work.steps().stream()
                .map(step -> String.valueOf(step.type()))
                .distinct()
                .collect(Collectors.joining(", "));
        StringJoiner pattern = new StringJoiner(" ");
        StringJoiner definitions = new StringJoiner(", ");
        for (int i = 0; i < work.steps().size(); i++) {
            Step step = work.steps().get(i);
            String taken =
                    i == 0 || work.shape().strategy() == Query.Strategy.STRICT ? "S" + i : "Gap%d* S%1$d".formatted(i);
            pattern.add(step.kind() == Step.Kind.KLEENE ? "(" + taken + ")+" : taken);
            definitions.add("S%d as S%1$d.type = %d".formatted(i, step.type()));
        }
        return """
                select tick from Reading(type in (%s))#ext_timed(tick, %d msec) match_recognize (
                measures S0.tick as tick all matches after match skip to current row pattern (%s) define %s)""".formatted(types, work.window(), pattern, definitions);
    }
}
