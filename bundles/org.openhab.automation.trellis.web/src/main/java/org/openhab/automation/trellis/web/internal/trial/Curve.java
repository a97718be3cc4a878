package org.openhab.automation.trellis.web.internal.trial;

import java.util.List;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.recording.Curves;

/**
 * Numbers over time, thinned for drawing. Those of a switch or contact are 0 and 1.
 *
 * @param stepped whether each holds until the next
 */
public record Curve(
        String source, String unit, boolean switched, boolean stepped, List<Long> times, List<Double> values) {
    /** @param bare the unit that its bare numbers are in */
    public static Curve of(Curves.Series series, Unit bare) {
        return new Curve(
                series.source(),
                (series.unit().equals(Unit.NONE) ? bare : series.unit()).label(),
                series.switched(),
                series.stepped(),
                series.points().stream().map(Curves.Point::time).toList(),
                series.points().stream().map(Curves.Point::value).toList());
    }
}
