package org.openhab.automation.trellis.web.internal.trial;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.recording.Curves;
import org.openhab.automation.trellis.recording.ValueCurves;
import org.openhab.automation.trellis.runtime.output.EditComparison;

/** Runs a draft over past readings, and beside it the saved version if there is one to compare with. */
final class Trial {
    private static final int SLICES = 500;
    private static final int MAX_CURVES = 24;
    private static final int WHY_NOT_GROUPS = 20;
    private static final int NAMED_STATES = 10;
    private static final int DIFFERENCES = 10;

    private final Plan plan;
    private final Past past;
    private final TrialLimiter throttle;
    private final TrialOutput findings;
    private final Curves curves;
    private final ValueCurves values;
    private final EditComparison comparison = new EditComparison();
    private final TrialRun draft;
    private final Optional<TrialRun> saved;
    private long readings;

    Trial(Plan plan, @Nullable Plan savedPlan, Past past, TrialLimiter throttle) {
        this.plan = plan;
        this.past = past;
        this.throttle = throttle;
        values = new ValueCurves(plan, past.from(), past.to(), SLICES);
        findings = new TrialOutput(
                plan, past.to() - past.from(), values, savedPlan == null ? event -> {} : comparison.after());
        curves = new Curves(past.from(), past.to(), SLICES, MAX_CURVES);
        draft = new TrialRun(plan, past, throttle, findings);
        draft.engine().watchMisses();
        saved = Optional.ofNullable(savedPlan).map(old -> new TrialRun(old, past, throttle, comparison.before()));
    }

    TrialOutcome run() throws IOException {
        throttle.startRunning();
        try {
            past.standing().forEach(this::take);
            past.readings().forEach(reading -> {
                take(reading);
                readings++;
            });
            draft.finish(past.to());
            saved.ifPresent(run -> run.finish(past.to()));
            return outcome(past.to(), List.of());
        } catch (TrialLimiter.Stop stop) {
            return outcome(
                    draft.engine().time(), List.of("The trial stopped early, because " + stop.getMessage() + "."));
        }
    }

    private void take(Reading reading) {
        draft.take(reading);
        saved.ifPresent(run -> run.take(reading));
        curves.add(reading);
    }

    private TrialOutcome outcome(long end, List<String> warnings) {
        List<String> notes = new ArrayList<>(past.notes().get());
        past.standing().stream()
                .limit(NAMED_STATES)
                .forEach(state -> notes.add(
                        "At the start, " + state.source() + " was taken to be " + Values.display(state.value()) + "."));
        notes.addAll(findings.notes());
        List<Curve> drawn = curves();
        if (drawn.size() == MAX_CURVES) {
            notes.add("The timeline has room for the curves of " + MAX_CURVES + " sensors.");
        }
        return new TrialOutcome(
                Objects.requireNonNullElse(
                                plan.settings().timezone(), past.site().timezone())
                        .getId(),
                past.from(),
                end,
                readings,
                findings.commands(),
                Stream.concat(warnings.stream(), findings.troubles().stream()).toList(),
                notes,
                Stream.concat(values.series().stream().map(series -> Curve.of(series, Unit.NONE)), drawn.stream())
                        .toList(),
                plan.events().stream().map(rule -> rule(rule.id())).toList(),
                findings.firings(),
                findings.switches(),
                findings.explained(),
                findings.firstCommands(),
                draft.totals(),
                saved.map(run -> new TrialOutcome.Against(
                                run.totals(), comparison.events(), comparison.differences(DIFFERENCES)))
                        .orElse(null));
    }

    /** Bare numbers are in the unit that the engine gave them, which is their sensor's. */
    private List<Curve> curves() {
        Map<String, Unit> units = new HashMap<>();
        for (SourceStatus source : draft.engine().sources()) {
            if (source.value() instanceof Value.Quantity quantity) {
                units.put(source.source(), quantity.unit());
            }
        }
        return curves.series().stream()
                .map(series -> Curve.of(series, units.getOrDefault(series.source(), Unit.NONE)))
                .toList();
    }

    private TrialOutcome.Rule rule(String id) {
        long events = findings.events(id);
        return new TrialOutcome.Rule(
                id, events, events > 0 ? List.of() : draft.engine().whyNot(id, WHY_NOT_GROUPS));
    }
}
