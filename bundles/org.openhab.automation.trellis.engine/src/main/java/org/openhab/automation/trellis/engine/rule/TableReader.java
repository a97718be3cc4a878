package org.openhab.automation.trellis.engine.rule;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.tables.TableDecoder;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.snapshot.Tables;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Lets the rules of one engine load from the tables of a snapshot. */
public final class TableReader implements Loader {
    private final Flow flow;
    private final long downtime;
    private final long clockJump;
    private final TableDecoder decoder;

    public TableReader(Tables tables, Plan plan, Flow flow, long downtime, long clockJump) {
        this.flow = flow;
        this.downtime = downtime;
        this.clockJump = clockJump;
        decoder = new TableDecoder(tables, plan, clockJump, new RunningRules());
    }

    @Override
    public long clockJump() {
        return clockJump;
    }

    @Override
    public long waitShift() {
        return clockJump + downtime;
    }

    @Override
    public Health sensor(int index) {
        return decoder.sensor(index);
    }

    @Override
    public Slice slice(Tables.Stretch stretch) {
        return decoder.slice(stretch);
    }

    public Origin origin(int index) {
        return decoder.origin(index);
    }

    private final class RunningRules implements TableDecoder.Rules {
        @Override
        public Health health(Tables.SensorRow row) {
            return flow.health(row.source(), row.reliability());
        }

        @Override
        public Detection event(Tables.EventRow row) {
            Rule rule = rule(row.rule());
            List<Value> group = row.group().stream().map(Values::decode).toList();
            Occasion occasion = new Occasion(
                    rule.definition(),
                    group,
                    row.time() + clockJump,
                    row.tick(),
                    Set.copyOf(row.held()),
                    inputs(rule, row));
            return rule.load(
                    occasion, new Bounds(row.lower(), row.upper(), row.numerical()), row.basis(), TableReader.this);
        }

        @Override
        public void settle(List<Detection> events) {
            events.stream()
                    .sorted(Comparator.comparingInt(event -> rule(event.id()).rank()))
                    .forEach(event -> rule(event.id()).settle(event));
        }

        private Rule rule(String id) {
            return Objects.requireNonNull(flow.rules().get(id));
        }

        /**
         * The saved inputs of an event. Their number may differ after an edit of the rule's actions, whose inputs come
         * last in the list.
         */
        private Map<Input, Value> inputs(Rule rule, Tables.EventRow row) {
            Map<Input, Value> inputs = new HashMap<>();
            for (int i = 0; i < Math.min(rule.inputs().size(), row.inputs().size()); i++) {
                inputs.put(rule.inputs().get(i), Values.decode(row.inputs().get(i)));
            }
            return Map.copyOf(inputs);
        }
    }
}
