package org.openhab.automation.trellis.engine.internal.formula;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Expansion;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/** A change of a value, as an atom that has it for a source sees it. */
final class ValueEvent extends Detection {
    private final Slice readings;

    ValueEvent(Occasion occasion, Slice readings) {
        super(occasion, Bounds.exactly(1));
        this.readings = readings;
    }

    @Override
    public List<List<Instance>> members() {
        return List.of(Provenance.own(occasion(), readings));
    }

    @Override
    public Stream<Instance> witnesses() {
        return readings.stream();
    }

    @Override
    public Lineage expand(Expansion expansion) {
        return Lineage.Constant.TRUE;
    }

    @Override
    public Ways ways(int most) {
        return Ways.only(Lineage.all(readings.stream().map(Instance::lineage).toList()));
    }

    @Override
    protected long retains(long tick) {
        return readings.size();
    }

    @Override
    protected Span usualSpan(@Nullable Instance members) {
        return new Span(time(), time());
    }

    @Override
    protected Value unassigned(Field field) {
        return Provenance.unassigned(this, field);
    }
}
