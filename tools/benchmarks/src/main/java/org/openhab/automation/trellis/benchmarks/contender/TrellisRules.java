package org.openhab.automation.trellis.benchmarks.contender;

import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.openhab.automation.trellis.benchmarks.work.Step;
import org.openhab.automation.trellis.benchmarks.work.Work;
import org.openhab.automation.trellis.engine.pattern.PathChoice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.language.RuleCompiler;

/** Writes work as a Trellis rule set, in which each type is one source and a tick is a second. */
public final class TrellisRules {
    static final long TICK_MILLIS = 1000;

    private static final String UNRELIABLE_SENSORS = """
            <sensors>
              <sensor id="A" reliability="0.99"/><sensor id="B" reliability="0.95"/><sensor id="C" reliability="0.9"/>
            </sensors>""";

    private TrellisRules() {}

    public static String xml(Work work) {
        String attributes = work.shape().keyed() ? "<otherattrs><attr>key</attr></otherattrs>" : "";
        String atoms = work.steps().stream()
                .map(Step::letter)
                .distinct()
                .map(type -> "<atom><id>%s</id><sources><src>%1$s</src></sources>%s</atom>".formatted(type, attributes))
                .collect(Collectors.joining());
        String pruning = work.threshold() > 0 ? "<lineage prune=\"" + work.threshold() + "\"/>" : "";
        return "<cepl>%s<atomset>%s</atomset><ceset><ce><id>Found</id><query>%s</query>%s</ce></ceset></cepl>"
                .formatted(work.unreliable() ? UNRELIABLE_SENSORS : "", atoms, query(work), pruning);
    }

    /** The path that {@code trellis check} reports. */
    public static PathChoice path(Work work) {
        Plan plan = plan(work);
        return PathChoice.of(plan, plan.events().get(0));
    }

    static Plan plan(Work work) {
        return RuleCompiler.compile(xml(work)).orThrow();
    }

    private static String query(Work work) {
        StringJoiner steps = new StringJoiner(", ", "EVENT SEQ(", ")");
        StringJoiner where = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
        for (int i = 0; i < work.steps().size(); i++) {
            Step step = work.steps().get(i);
            String form =
                    switch (step.kind()) {
                        case PLAIN -> "%s s%d";
                        case KLEENE -> "%s+ s%d[]";
                        case NEGATED -> "!%s s%d";
                    };
            steps.add(form.formatted(step.letter(), i));
            step.condition("s" + i + ".value", "s0.value").ifPresent(where::add);
        }
        String groups = work.shape().keyed() ? " GROUP BY key" : "";
        Query.Strategy chosen = work.shape().strategy();
        String strategy = chosen == Query.Strategy.ANY ? "" : " STRATEGY " + chosen;
        return "%s%s WITHIN %d seconds%s%s".formatted(steps, where, work.window() - 1, groups, strategy);
    }
}
