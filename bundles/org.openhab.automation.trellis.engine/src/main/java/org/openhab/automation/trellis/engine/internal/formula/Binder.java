package org.openhab.automation.trellis.engine.internal.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.Rule;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * Creates the cells of each formula, and connects each input of a cell to its signal. This is called a binding, and it
 * is done afresh whenever the groups change.
 */
final class Binder {
    private static final Signal CLOCK = new Signal() {
        @Override
        Value value(long now) {
            return new Value.Time(now);
        }
    };

    private final Plan plan;
    private final Flow flow;
    private final Currents currents;
    private final RangeRegistry ranges;

    /** The signals of this binding that cells share. */
    private final Map<Shared, Signal> shared = new HashMap<>();

    private final Map<Rule, Audience<StateSignal>> audiences = new HashMap<>();

    /** For each cell that does not gather, the one source, event or state that reaches it, if any does. */
    private final Map<Cell, Object> soleInputs = new HashMap<>();

    private record Shared(Input input, Place place) {}

    Binder(Plan plan, Currents currents, RangeRegistry ranges) {
        this.plan = plan;
        this.currents = currents;
        this.ranges = ranges;
        flow = currents.flow;
    }

    void bind(List<FormulaRule> rules) {
        shared.values().forEach(Signal::unbind);
        shared.clear();
        audiences.values().forEach(Audience::clear);
        ranges.beginBinding();
        Grouping grouping = new Grouping(currents);
        Map<Cell, List<Cell>> users = new HashMap<>();
        for (FormulaRule rule : rules) {
            rule.cells.values().forEach(Binder::retire);
            List<Place> places = grouping.places(rule);
            for (int i = 0; i < places.size() && fits(rule, places.get(i)); i++) {
                Cell cell = rule.cell(
                        places.get(i).equals(Place.EVERYWHERE)
                                ? List.of()
                                : places.get(i).key(rule.plan.groupBy()));
                bind(cell, places.get(i), i);
                Arrays.stream(cell.used).forEach(used -> users.computeIfAbsent(used, key -> new ArrayList<>(1))
                        .add(cell));
            }
        }
        users.forEach((cell, those) -> cell.users = those.toArray(Cell.NONE));
        soleInputs.clear();
        ranges.endBinding();
    }

    private boolean fits(FormulaRule rule, Place place) {
        if (flow.held() <= Limits.HELD
                || rule.cells.size() < Limits.HELD / flow.rules().size()
                || rule.cellAt(place) != null) {
            return true;
        }
        rule.notice(
                Notice.Kind.LIMIT,
                "leaves out some of its groups, because the rule set holds more than " + Limits.HELD
                        + " groups and instances.");
        return false;
    }

    private static void retire(Cell cell) {
        cell.unbind();
        cell.retired = true;
        cell.gathers = false;
        cell.inputs = new Signal[0];
        cell.used = Cell.NONE;
        cell.users = Cell.NONE;
    }

    private void bind(Cell cell, Place place, int ordinal) {
        cell.retired = false;
        cell.place = place;
        cell.ordinal = ordinal;
        // An action's expression gathers too, so that it does not change before a state that gathers has cleared.
        cell.gathers = cell.rule.followed();
        Set<Cell> used = new LinkedHashSet<>();
        cell.inputs =
                cell.rule.triggers.stream().map(input -> signal(input, place)).toArray(Signal[]::new);
        for (int slot = 0; slot < cell.inputs.length; slot++) {
            Signal signal = cell.inputs[slot];
            if (signal != CLOCK && signal != Signal.NOTHING) {
                signal.readBy(cell);
            }
            for (Object origin : origins(cell.rule.triggers.get(slot), signal, cell)) {
                if (origin instanceof Cell other) {
                    used.add(other);
                }
                count(cell, origin);
            }
        }
        cell.used = used.toArray(Cell.NONE);
        cell.findDoubt();
    }

    /**
     * What an input's changes come from: cells, sources, or the names of other events. Of an aggregate's members two
     * are enough, since a cell gathers as soon as it has more than one origin.
     */
    private List<Object> origins(Input input, Signal signal, Cell reader) {
        if (signal instanceof Level) {
            return List.of(signal);
        }
        List<Object> origins = new ArrayList<>(
                signal.below().subList(0, Math.min(2, signal.below().size())));
        if (signal instanceof StateSignal) {
            origins.add(originOf(input.subject(), reader));
        } else if (input instanceof Input.Over over) {
            if (over.series().of() == Series.Of.EVENT) {
                origins.add(originOf(over.series().name(), reader));
            }
            if (over.series().window() instanceof Series.SinceEvent since
                    && originOf(since.event(), reader) instanceof Cell state) {
                origins.add(state);
            }
        }
        return origins;
    }

    private Object originOf(String event, Cell reader) {
        Cell cell = flow.rules().get(RangeRegistry.type(event).id()) instanceof FormulaRule rule
                        && rule.rank() < reader.rule.rank()
                ? rule.cellAt(reader.place)
                : null;
        return cell == null ? event : cell;
    }

    private void count(Cell cell, Object origin) {
        Object input = origin instanceof Cell used ? soleInputs.get(used) : origin;
        Object known = input == null ? null : soleInputs.putIfAbsent(cell, input);
        cell.gathers |= (origin instanceof Cell used && used.gathers) || (known != null && !known.equals(input));
    }

    private Signal signal(Input input, Place place) {
        if (input instanceof Input.Item item) {
            return item.orMember()
                    ? member(item.source(), place)
                    : Objects.requireNonNullElse(currents.get(item.source()), Signal.NOTHING);
        } else if (input instanceof Input.Named named) {
            return Objects.requireNonNullElse(value(named.id()).cellAt(place), Signal.NOTHING);
        } else if (input instanceof Input.Raised || input instanceof Input.ChanceOf) {
            return state(input, place);
        }
        return input instanceof Input.Over over ? aggregate(over, place) : CLOCK;
    }

    private Signal member(String name, Place place) {
        List<Current> members = currents.at(name, currents.narrow(name, place));
        if (members.size() > 1) {
            flow.notice(
                    Notice.Kind.LEFT_OUT,
                    name,
                    name + " has no one value where it stands for " + members.size()
                            + " members. Write an aggregate, such as avg(" + name + "[]).");
        }
        return members.size() == 1 ? members.get(0) : Signal.NOTHING;
    }

    private FormulaRule value(String id) {
        return (FormulaRule) Objects.requireNonNull(flow.rules().get(id));
    }

    private Signal state(Input input, Place place) {
        Rule state = Objects.requireNonNull(flow.rules().get(input.subject()));
        List<Field> fields = state.plan.groupBy();
        Place seen = fields.contains(Field.SOURCE) ? place : place.keeping(fields);
        return shared.computeIfAbsent(new Shared(input, seen), key -> {
            StateSignal signal = new StateSignal(state, input instanceof Input.ChanceOf, seen);
            audiences.computeIfAbsent(state, Binder::audience).add(place.keeping(fields), signal);
            return signal;
        });
    }

    private static Audience<StateSignal> audience(Rule state) {
        Audience<StateSignal> audience = new Audience<>();
        state.observe((key, time) -> audience.tell(Place.of(state.plan.groupBy(), key), signal -> signal.review(time)));
        return audience;
    }

    private Signal aggregate(Input.Over over, Place place) {
        Series series = over.series();
        Place fed =
                switch (series.of()) {
                    case READINGS -> currents.narrow(series.name(), place);
                    case VALUE -> place.keeping(value(series.name()).plan.groupBy());
                    case EVENT -> ofEvent(series.name(), place);
                };
        if (series.window() instanceof Series.Members) {
            return shared.computeIfAbsent(
                    new Shared(over, fed),
                    key -> new GroupAggregate(over.aggregation(), currents.at(series.name(), fed)));
        }
        if (series.window() instanceof Series.Next next) {
            return shared.computeIfAbsent(
                    new Shared(over, fed),
                    key -> new ForecastRange(over, next.duration(), currents.at(series.name(), fed), currents));
        }
        String since = series.window() instanceof Series.SinceEvent event ? event.event() : null;
        Place restarted = since == null ? Place.EVERYWHERE : ofEvent(since, place);
        return ranges.bind(over, fed.and(restarted), range -> {
            switch (series.of()) {
                case READINGS -> range.feedFrom(currents.at(series.name(), fed));
                case VALUE ->
                    range.feedFrom(Stream.ofNullable(value(series.name()).cellAt(place))
                            .toList());
                case EVENT -> ranges.listen(series.name(), fed, range::take);
            }
            if (since != null) {
                ranges.listen(since, restarted, instance -> range.restart(instance.time()));
            }
        });
    }

    /** Where the instances of an event must be from, to count for a cell at this place. */
    private Place ofEvent(String event, Place place) {
        String id = RangeRegistry.type(event).id();
        Rule rule = flow.rules().get(id);
        if (rule != null) {
            return place.keeping(
                    rule.plan.groupBy().contains(Field.SOURCE),
                    rule.plan.groupBy().contains(Field.ZONE)
                            || rule.plan.groupBy().contains(Field.SOURCE));
        }
        Atom atom = plan.atom(id).orElseThrow();
        Current own = place.source() instanceof Value.Text name ? currents.get(name.text()) : null;
        boolean feeds = own != null
                && (atom.items().contains(own.name())
                        || !Collections.disjoint(atom.groups(), own.sensor().groups()));
        return place.keeping(feeds, true);
    }
}
