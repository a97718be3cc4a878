package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;

/**
 * The automaton of an AND. Its state is the set of all ways to give the chosen instances to steps, so each set of
 * instances has one path, and permutations are one match.
 */
final class AnyOrderMatcher implements Matcher {
    /** The steps that are filled, and by step the instances that a condition has yet to read. */
    private record StepAssignment(int filled, List<@Nullable Instance> kept) {}

    private record Choice(Set<StepAssignment> assignments, JointProbability joint) {}

    private final Steps steps;
    private final StepAssignment empty;

    AnyOrderMatcher(Steps steps) {
        this.steps = steps;
        empty = new StepAssignment(0, Collections.nCopies(steps.size(), null));
    }

    @Override
    public <T> @Nullable T sum(Semiring<T> semiring, Search search) {
        Slice window = search.window();
        MatchScope scope = new MatchScope(search.occasion(), search.budget(), Map.of(), 0);
        Map<Choice, T> partial = new LinkedHashMap<>();
        partial.put(new Choice(Set.of(empty), JointProbability.start(steps, search.dependence())), semiring.start());
        int lastTick = window.startOfTick(window.size() - 1);
        T complete = null;
        for (int i = search.firstOpen(); i < window.size(); i++) {
            Instance instance = window.get(i);
            Map<Choice, T> reached = new LinkedHashMap<>();
            T completed = null;
            for (Map.Entry<Choice, T> entry : partial.entrySet()) {
                Set<StepAssignment> assignments = entry.getKey().assignments();
                search.budget().spend(2L * assignments.size());
                boolean completes =
                        Integer.bitCount(assignments.iterator().next().filled()) == steps.size() - 1;
                Set<StepAssignment> next =
                        completes && i < lastTick ? Set.of() : assignAll(assignments, instance, window.marks(i), scope);
                JointProbability joint =
                        next.isEmpty() ? null : entry.getKey().joint().with(instance, steps.prune, search.budget());
                if (joint != null && completes) {
                    completed = semiring.add(completed, entry.getValue());
                } else if (joint != null) {
                    reached.merge(new Choice(next, joint), entry.getValue(), semiring::merge);
                }
            }
            int stepMask = window.marks(i);
            reached.forEach((choice, value) ->
                    partial.merge(choice, semiring.extend(value, instance, stepMask), semiring::merge));
            complete =
                    semiring.add(complete, completed == null ? null : semiring.extend(completed, instance, stepMask));
        }
        return complete;
    }

    private Set<StepAssignment> assignAll(
            Set<StepAssignment> assignments, Instance instance, int stepMask, MatchScope scope) {
        Set<StepAssignment> next = new HashSet<>();
        for (StepAssignment assignment : assignments) {
            for (int free = stepMask & ~assignment.filled(); free != 0; free &= free - 1) {
                StepAssignment assigned = assign(assignment, Integer.numberOfTrailingZeros(free), instance, scope);
                if (assigned != null) {
                    next.add(assigned);
                }
            }
        }
        return next;
    }

    /** The assignment with the instance in one more step. Null if a condition that can now be tested is false. */
    private @Nullable StepAssignment assign(StepAssignment assignment, int step, Instance instance, MatchScope scope) {
        int filled = assignment.filled() | 1 << step;
        if (steps.joins.isEmpty()) {
            return new StepAssignment(filled, assignment.kept());
        }
        List<@Nullable Instance> kept = new ArrayList<>(assignment.kept());
        kept.set(step, instance);
        for (int each = 0; each < kept.size(); each++) {
            scope.bind(each, kept.get(each), null);
        }
        int unread = 0;
        for (Check check : steps.joins) {
            if ((check.mentioned() & ~filled) != 0) {
                unread |= check.mentioned();
            } else if (Steps.has(check.mentioned(), step) && !check.test(scope)) {
                return null;
            }
        }
        for (int each = 0; each < kept.size(); each++) {
            kept.set(each, Steps.has(unread, each) ? kept.get(each) : null);
        }
        return new StepAssignment(filled, kept);
    }

    @Override
    public boolean linear() {
        return steps.joins.isEmpty() && steps.prune <= 0 && steps.size() <= 4;
    }

    /** Gives each instance, oldest first, the earliest step that leaves a way to assign the rest. */
    @Override
    public List<List<Instance>> bySteps(List<Trail.Link> match, Occasion occasion) {
        List<List<Instance>> members = new ArrayList<>(Collections.nCopies(steps.size(), List.of()));
        MatchScope scope = new MatchScope(occasion, 0);
        assignRest(match, empty, members, scope, new HashSet<>());
        return members;
    }

    private boolean assignRest(
            List<Trail.Link> rest,
            StepAssignment assignment,
            List<List<Instance>> members,
            MatchScope scope,
            Set<StepAssignment> tried) {
        if (rest.isEmpty()) {
            return true;
        }
        Trail.Link link = rest.get(0);
        for (int free = link.stepMask() & ~assignment.filled(); free != 0; free &= free - 1) {
            int step = Integer.numberOfTrailingZeros(free);
            StepAssignment assigned = assign(assignment, step, link.instance(), scope);
            if (assigned != null
                    && tried.add(assigned)
                    && assignRest(rest.subList(1, rest.size()), assigned, members, scope, tried)) {
                members.set(step, List.of(link.instance()));
                return true;
            }
        }
        return false;
    }
}
