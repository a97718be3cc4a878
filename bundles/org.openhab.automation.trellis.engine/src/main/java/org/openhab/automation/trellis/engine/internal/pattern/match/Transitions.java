package org.openhab.automation.trellis.engine.internal.pattern.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.query.Check;
import org.openhab.automation.trellis.engine.internal.pattern.query.MatchScope;
import org.openhab.automation.trellis.engine.internal.pattern.query.StepMemory;
import org.openhab.automation.trellis.engine.internal.pattern.query.Steps;
import org.openhab.automation.trellis.engine.value.Value;

/** The ways in which a partial match of a sequence can take an instance, or be barred by one. */
final class Transitions {
    /** Receives a partial match that a move leads to, and the instances that must not occur for it to hold. */
    interface Target {
        void reach(PartialMatch partial, List<Instance> barred);
    }

    private final SequenceMatcher sequence;
    private final Matcher.Search search;
    private final MatchScope scope;
    private final @Nullable Instance pinned;
    private final List<@Nullable StepMemory> nothing;

    /** For each stage, the partial match that waits for it and remembers nothing. */
    private final PartialMatch[] bare;

    Transitions(SequenceMatcher sequence, Matcher.Search search, @Nullable Instance pinned) {
        this.sequence = sequence;
        this.search = search;
        this.pinned = pinned;
        scope = new MatchScope(search.occasion(), search.budget(), sequence.runningPlaces, sequence.kleene);
        nothing = Collections.nCopies(sequence.steps.size(), null);
        bare = new PartialMatch[sequence.stages.size() + 1];
        Arrays.setAll(bare, stage -> new PartialMatch(stage, 0, nothing, JointProbability.IGNORED));
        if (pinned != null) {
            scope.bind(sequence.steps.last, pinned, null);
        }
    }

    /** The empty partial match. Null if the pinned instance alone is below the pruning threshold. */
    @Nullable
    PartialMatch start() {
        JointProbability joint = JointProbability.start(sequence.steps, search.dependence());
        joint = pinned == null ? joint : joint.with(pinned, sequence.steps.prune, search.budget());
        return joint == null ? null : new PartialMatch(0, 0, nothing, joint);
    }

    /** Whether this is its stage's shared partial match with no memory, which a sweep can look up without hashing. */
    boolean isBare(PartialMatch partial) {
        return partial == bare[partial.stage()];
    }

    private void recall(PartialMatch partial) {
        @Nullable StepMemory[] kept = scope.kept;
        for (int step = 0; step < kept.length; step++) {
            kept[step] = partial.kept().get(step);
        }
    }

    /** @param mayClose false while it is too early for the last step to end the match */
    void take(PartialMatch partial, Instance instance, boolean mayClose, Target target) {
        Stage stage = sequence.stages.get(partial.stage());
        int step = stage.step();
        boolean isPinned = pinned != null && step == sequence.steps.last;
        JointProbability joint =
                isPinned ? partial.joint() : partial.joint().with(instance, sequence.steps.prune, search.budget());
        if (joint == null) {
            return;
        }
        @Nullable StepMemory[] kept = scope.kept;
        StepMemory before = partial.kept().get(step);
        if (!bindAndAdmit(stage, partial, instance)) {
            release(step, isPinned);
            return;
        }
        List<Value> aggregates = stage.running().isEmpty() ? List.of() : advance(stage, before);
        release(step, isPinned);
        List<Instance> instances = stage.keepsAll() ? plus(scope.instances(step), instance) : List.of(instance);
        for (int spans = partial.open() ? 0 : stage.spanned(); spans != 0; spans &= spans - 1) {
            int negated = Integer.numberOfTrailingZeros(spans);
            kept[negated] = new StepMemory(plus(scope.instances(negated), instance), List.of());
        }
        int taken = partial.taken() + 1;
        if (taken < stage.times().most()) {
            kept[step] = new StepMemory(stage.keepsAll() || stage.keepsLast() ? instances : List.of(), aggregates);
            target.reach(
                    new PartialMatch(
                            partial.stage(), Math.min(taken, stage.times().cap()), Arrays.asList(kept.clone()), joint),
                    List.of());
        }
        if (mayClose && taken >= stage.times().least()) {
            kept[step] = new StepMemory(stage.kleene() && !stage.keepsAll() ? List.of() : instances, aggregates);
            close(partial.stage(), instance, joint, target);
        }
    }

    private void release(int step, boolean isPinned) {
        if (!isPinned) {
            scope.bind(step, null, null);
        }
    }

    /** Binds the instance to the stage's step, and tests the conditions that read no more than the match so far and it. */
    private boolean bindAndAdmit(Stage stage, PartialMatch partial, Instance instance) {
        recall(partial);
        List<Instance> earlier = scope.instances(stage.step());
        scope.bind(stage.step(), instance, earlier.isEmpty() ? null : earlier.get(earlier.size() - 1));
        int bound = 1 << stage.step();
        for (int i = 0; i < stage.onTake().size(); i++) {
            Check check = stage.onTake().get(i);
            boolean applies = partial.open() || (check.neighbours() & bound) == 0;
            if (applies && !scope.holdsForEach(check, check.each() & sequence.kleene & ~bound)) {
                return false;
            }
        }
        return true;
    }

    private List<Value> advance(Stage stage, @Nullable StepMemory before) {
        Value[] values = new Value[stage.running().size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = stage.running()
                    .get(i)
                    .next(before == null ? null : before.aggregates().get(i), scope);
        }
        return List.of(values);
    }

    private List<Instance> plus(List<Instance> instances, Instance instance) {
        search.budget().spend(instances.size());
        List<Instance> longer = new ArrayList<>(instances.size() + 1);
        longer.addAll(instances);
        longer.add(instance);
        return longer;
    }

    private void close(int index, Instance last, JointProbability joint, Target target) {
        Stage stage = sequence.stages.get(index);
        if (!scope.allHold(stage.onClose(), 0)) {
            return;
        }
        List<Instance> barred = stage.settling().isEmpty() ? List.of() : settle(stage);
        if (stage.keeps() == 0) {
            target.reach(
                    joint == JointProbability.IGNORED
                            ? bare[index + 1]
                            : new PartialMatch(index + 1, 0, nothing, joint),
                    barred);
            return;
        }
        @Nullable StepMemory[] kept = new StepMemory[scope.kept.length];
        for (int steps = stage.keeps(); steps != 0; steps &= steps - 1) {
            int step = Integer.numberOfTrailingZeros(steps);
            kept[step] =
                    Steps.has(stage.spanning(), step) ? new StepMemory(List.of(last), List.of()) : scope.kept[step];
        }
        target.reach(new PartialMatch(index + 1, 0, Arrays.asList(kept), joint), barred);
    }

    /** The instances between a negated step's neighbours that meet its conditions, now that those can be tested. */
    private List<Instance> settle(Stage stage) {
        List<Instance> barred = new ArrayList<>();
        Slice window = search.window();
        for (Stage.Negation negation : stage.settling()) {
            List<Instance> neighbours = scope.instances(negation.step());
            long until = neighbours.get(1).tick();
            for (int i = window.firstAfter(neighbours.get(0).tick());
                    window.get(i).tick() < until;
                    i++) {
                search.budget().spend(1);
                if (Steps.has(window.marks(i), negation.step()) && meets(negation, window.get(i))) {
                    barred.add(window.get(i));
                }
            }
        }
        return barred;
    }

    /** Whether a partial match that has begun is false in the worlds where it skips this instance. */
    boolean blocks(Instance instance, int stepMask, PartialMatch partial) {
        if (partial.stage() == sequence.stages.size()) {
            return negates(sequence.trailing, instance, stepMask, partial);
        }
        Stage stage = sequence.stages.get(partial.stage());
        boolean byStrategy =
                switch (sequence.steps.strategy()) {
                    case ANY -> false;
                    case NEXT -> Steps.has(stepMask, stage.step()) && fits(stage, partial, instance);
                    case STRICT -> true;
                };
        return byStrategy || (!partial.open() && negates(stage.barring(), instance, stepMask, partial));
    }

    private boolean fits(Stage stage, PartialMatch partial, Instance instance) {
        boolean fits = bindAndAdmit(stage, partial, instance);
        scope.bind(stage.step(), null, null);
        return fits;
    }

    private boolean negates(List<Stage.Negation> negations, Instance instance, int stepMask, PartialMatch partial) {
        for (Stage.Negation negation : negations) {
            if (Steps.has(stepMask, negation.step())) {
                recall(partial);
                if (meets(negation, instance)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean meets(Stage.Negation negation, Instance instance) {
        scope.bind(negation.step(), instance, null);
        boolean meets = scope.allHold(negation.checks(), 0);
        scope.bind(negation.step(), null, null);
        return meets;
    }
}
