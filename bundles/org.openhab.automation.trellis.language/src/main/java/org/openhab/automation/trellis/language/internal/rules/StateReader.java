package org.openhab.automation.trellis.language.internal.rules;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.language.internal.check.Typed;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Reads a {@code <state>}. */
final class StateReader {
    private static final double DEFAULT_THRESHOLD = 0.5;

    private final Workspace workspace;
    private final Catalog catalog;
    private final Problems problems;
    private final Draft draft;

    StateReader(Workspace workspace, Draft draft) {
        this.workspace = workspace;
        this.catalog = workspace.catalog();
        this.problems = workspace.problems();
        this.draft = draft;
    }

    /** @param rule the {@code <ce>} that it is in */
    State read(Node rule, Node state, List<Fragment> groupBy) {
        boolean onConditions = state.attribute("on").isPresent()
                || (state.attribute("off").isPresent()
                        && state.attribute("from").isEmpty());
        return onConditions ? onConditions(rule, state, groupBy) : onEvents(state, groupBy);
    }

    private State onConditions(Node rule, Node state, List<Fragment> names) {
        Stream.of("from", "until")
                .forEach(name -> workspace.refuse(
                        state, name, "cannot go with on and off. A state has either events or conditions"));
        FormulaReader formulas = workspace.formulas();
        List<Field> groupBy = formulas.groupBy(names);
        draft.inherit(List.of());
        groupBy.forEach(field -> draft.group(field, Type.TEXT));
        FormulaReader.attributes(groupBy).forEach(draft::declare);
        int errors = problems.errorCount();
        Condition on = problems.attempt(() -> formulas.condition(state.required("on"), groupBy))
                .orElse(new Condition(Typed.FAULTY.expr(), ""));
        Optional<Condition> off =
                problems.read(state.attribute("off"), text -> formulas.condition(state.required("off"), groupBy));
        boolean sound = problems.errorCount() == errors;
        if (sound && off.filter(ends -> ends.expr().equals(on.expr())).isPresent()) {
            problems.warn(state.required("off"), "This is the same as on, and off wins, so the state never begins.");
        }
        State.Lost lost = problems.read(
                        state.attribute("lost"),
                        text -> State.Lost.valueOf(Scalars.choice(text, List.of("clear", "keep", "raise"))
                                .toUpperCase(Locale.ROOT)))
                .orElse(State.Lost.CLEAR);
        State read = timed(state, List.of(), List.of(), new State.OnOff(on, off.orElse(null), lost));
        Reach reach = formulas.survey(
                rule.requiredChild("id").content().text(), read.conditions(), sound ? names : List.of());
        rule.children("action").stream()
                .filter(action -> sound && action.attribute("update").isEmpty())
                .flatMap(action -> action.attribute("item").stream())
                .findFirst()
                .ifPresent(item -> reach.ageless()
                        .ifPresent(sensor -> problems.warn(state.required("on"), Reach.warning(sensor, item.brief()))));
        return read;
    }

    private State onEvents(Node state, List<Fragment> groupBy) {
        Stream.of("off", "lost").forEach(name -> workspace.refuse(state, name, "goes with on, not with from"));
        List<Fragment> starts = problems.attempt(() -> names(state, "from")).orElse(List.of());
        List<EventType> from =
                starts.stream().map(name -> type(name, false)).distinct().toList();
        draft.inherit(from);
        draft.group(groupBy);
        List<EventType> until;
        if (state.attribute("until").isPresent()) {
            until = problems.attempt(() -> names(state, "until")).orElse(List.of()).stream()
                    .map(name -> end(name, from))
                    .distinct()
                    .toList();
        } else {
            until = starts.stream().map(name -> type(name, true)).distinct().toList();
            draft.group(Field.SOURCE, Type.SOURCES);
        }
        if (from.size() + until.size() > Limits.MEMBERS) {
            problems.error(state.tag(), "A state names more events than the limit of " + Limits.MEMBERS + ".");
        }
        return timed(state, from, until, null);
    }

    private State timed(Node state, List<EventType> from, List<EventType> until, State.@Nullable OnOff conditions) {
        double threshold =
                problems.read(state.attribute("threshold"), StateReader::level).orElse(DEFAULT_THRESHOLD);
        double release = problems.read(state.attribute("release"), text -> release(text, threshold))
                .orElse(threshold);
        return new State(
                from,
                until,
                problems.read(state.attribute("for"), Scalars::duration).orElse(0L),
                threshold,
                release,
                conditions);
    }

    private static List<Fragment> names(Node state, String attribute) {
        List<Fragment> names = Scalars.list(state.required(attribute));
        if (names.isEmpty()) {
            throw new Mistake(state.required(attribute), "Name at least one event here.");
        }
        return names;
    }

    private EventType type(Fragment name, boolean reversed) {
        boolean negated = name.text().startsWith("!");
        Fragment plain = name.part(negated ? 1 : 0, name.text().length());
        return negated == reversed ? catalog.type(plain) : catalog.opposite(plain);
    }

    private EventType end(Fragment name, List<EventType> from) {
        EventType type = type(name, false);
        if (from.contains(type)) {
            problems.warn(name, name.quoted() + " both begins and ends the state, so it never begins it.");
        }
        return type;
    }

    private static double level(Fragment text) {
        double level = Scalars.probability(text);
        if (level == 0) {
            throw new Mistake(text, "This must be above 0: every confidence reaches 0, and none falls below it.");
        }
        return level;
    }

    private static double release(Fragment text, double threshold) {
        double release = level(text);
        if (release > threshold) {
            throw new Mistake(
                    text,
                    "release cannot be above the threshold, " + threshold
                            + ", or the state would clear as soon as it is raised.");
        }
        return release;
    }
}
