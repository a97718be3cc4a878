package org.openhab.automation.trellis.runtime.internal.guard;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Engine;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.runtime.output.Confidence;

/** The actions of one plan: turns its events into demands on the arbiter. */
public final class Actions {
    private final String ruleSet;
    private final Declaration declaration;
    private final Arbiter arbiter;
    private final Map<String, List<Bound>> byRule = new LinkedHashMap<>();

    private final FollowedValues followed;

    private record Bound(ActionId id, ComplexEvent rule, Action action, Demand.Kind kind) {}

    /** @param engine gives the engine that runs the plan, whose values some actions follow */
    public Actions(String ruleSet, Plan plan, boolean dryRun, Arbiter arbiter, Supplier<Engine> engine) {
        followed = new FollowedValues(arbiter, engine);
        this.ruleSet = ruleSet;
        this.arbiter = arbiter;
        declaration = Declaration.of(plan, dryRun);
        boolean arbitrated = !plan.actuators().equals(Actuators.NONE)
                || plan.events().stream()
                        .flatMap(rule -> rule.actions().stream())
                        .anyMatch(action -> action.priority() != 0);
        for (ComplexEvent rule : plan.events()) {
            for (Action action : rule.actions()) {
                Bound bound = new Bound(
                        ActionId.of(ruleSet, rule, action, dryRun), rule, action, kind(rule, action, arbitrated));
                byRule.computeIfAbsent(rule.id(), id -> new ArrayList<>()).add(bound);
                followed.add(bound.id(), action);
            }
        }
    }

    /** @param arbitrated whether the plan has priorities or resources, against which a {@code maxon} alone can hold an Item */
    private static Demand.Kind kind(ComplexEvent rule, Action action, boolean arbitrated) {
        if (rule.body() instanceof State) {
            return Demand.Kind.STATE;
        }
        return action.limited() && (action.cleared() != null || arbitrated) ? Demand.Kind.TIMED : Demand.Kind.ONCE;
    }

    /**
     * Makes the arbiter agree with an engine that has just been loaded. Actions that were changed or deleted send what
     * they owe, and so do those of a state that the engine no longer has raised. A raised state commands the actions
     * that have no claim: new ones, and those that have just left a dry run.
     */
    public void reconcile(Engine engine) {
        arbiter.load(ruleSet, declaration, all().flatMap(Actions::ids).collect(Collectors.toSet()));
        all().filter(bound -> bound.kind() == Demand.Kind.STATE).forEach(bound -> {
            Set<List<String>> raised =
                    new LinkedHashSet<>(engine.raised(bound.rule().id()));
            ids(bound).forEach(id -> arbiter.groups(id, true).stream()
                    .filter(group -> !raised.remove(group))
                    .forEach(group -> arbiter.release(new Raising(id, group), null)));
            followed.resume(bound.id(), bound.action());
            for (List<String> group : raised) {
                Value update =
                        bound.action().update() instanceof Expr.Constant constant ? constant.value() : Value.MISSING;
                if (bound.action().update() == null || !(update instanceof Value.Missing)) {
                    Demand.Origin origin = new Demand.Origin(bound.id(), List.copyOf(group), 0);
                    demand(bound, origin, field -> ofGroup(bound.rule(), group, field), update, engine.time(), null);
                }
            }
        });
    }

    /** To be called after {@link #reconcile}, and whenever the engine has fired its timers. */
    public void catchUp() {
        followed.catchUp();
    }

    /**
     * @param historyId the event's id in the history, or 0
     * @param cause the reading that is being taken, if any
     */
    public void on(Event event, long historyId, @Nullable Reading cause) {
        for (Bound bound : byRule.getOrDefault(event.id(), List.of())) {
            try {
                act(bound, event, historyId, cause);
            } catch (RuntimeException e) {
                notice(Notice.Kind.FAILED, bound, event.time(), "the action failed with " + e);
            }
        }
    }

    /** Posts a value that has an Item, and passes its change on to the demands that follow it. */
    public void on(ValueChange change, @Nullable Reading cause) {
        followed.on(change, cause);
        if (change.item() != null) {
            Demand.Origin origin = new Demand.Origin(
                    new ActionId(ruleSet, change.id(), "value", declaration.dryRun()), change.group(), 0);
            arbiter.demand(
                    new Demand(
                            origin, Demand.Kind.ONCE, 0, change.item(), change.value(), true, null, Guards.NONE, null),
                    cause);
        }
    }

    private void act(Bound bound, Event event, long historyId, @Nullable Reading cause) {
        Action action = bound.action();
        if (event.phase().orElse(null) == Event.Phase.CLEARED) {
            followed.forget(new Raising(bound.id(), event.group()));
            ids(bound).forEach(id -> arbiter.release(new Raising(id, event.group()), cause));
            return;
        }
        Confidence confidence = Confidence.of(event, action.minConfidence());
        if (confidence == Confidence.MET) {
            Value update = action.update() == null ? Value.MISSING : event.evaluate(action.update());
            Demand.Origin origin = new Demand.Origin(bound.id(), List.copyOf(event.group()), historyId);
            demand(bound, origin, event::attribute, update, event.time(), cause);
        } else if (confidence == Confidence.UNDECIDED) {
            String bounds = event.confidence() + " and " + event.upper().orElseThrow();
            String reason =
                    "the confidence lies between " + bounds + ", and minconfidence is " + action.minConfidence();
            notice(Notice.Kind.UNDECIDED, bound, event.time(), reason);
        }
    }

    private void demand(
            Bound bound,
            Demand.Origin origin,
            Function<Field, Value> attributes,
            Value update,
            long time,
            @Nullable Reading cause) {
        Action action = bound.action();
        List<String> missing = new ArrayList<>();
        String item = Template.fill(action.item(), attributes, missing);
        Value value = action.command() == null
                ? update
                : new Value.Text(Template.fill(action.command(), attributes, missing));
        String cleared = action.cleared() == null ? null : Template.fill(action.cleared(), attributes, missing);
        if (!missing.isEmpty()) {
            notice(Notice.Kind.LEFT_OUT, bound, time, "there is no value for " + String.join(", ", missing));
        } else if (action.update() != null && value instanceof Value.Missing) {
            notice(Notice.Kind.LEFT_OUT, bound, time, "its update has no value");
        } else {
            Demand demand = new Demand(
                    origin,
                    bound.kind(),
                    action.priority(),
                    item,
                    value,
                    action.update() != null,
                    cleared,
                    Guards.of(action),
                    null);
            followed.demand(demand, action, attributes, cause);
        }
    }

    /** The ids under which the action may have claims. */
    private static Stream<ActionId> ids(Bound bound) {
        Action action = bound.action();
        boolean renamed = action.update() != null
                && action.priority() == 0
                && action.timings().isEmpty();
        return renamed ? Stream.of(bound.id(), bound.id().inFormat1()).distinct() : Stream.of(bound.id());
    }

    private static Value ofGroup(ComplexEvent rule, List<String> group, Field field) {
        int index = rule.groupBy().indexOf(field);
        return index < 0 ? Value.MISSING : new Value.Text(group.get(index));
    }

    private void notice(Notice.Kind kind, Bound bound, long time, String reason) {
        String message = "Nothing was sent to " + bound.action().item() + ": " + reason + ".";
        arbiter.notice(ruleSet, new Notice(kind, bound.rule().id(), time, message));
    }

    private Stream<Bound> all() {
        return byRule.values().stream().flatMap(List::stream);
    }
}
