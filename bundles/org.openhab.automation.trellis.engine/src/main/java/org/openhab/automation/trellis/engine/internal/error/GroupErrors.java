package org.openhab.automation.trellis.engine.internal.error;

import java.util.ArrayList;
import java.util.List;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.internal.sampling.WorldSet;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/** An aggregate of the true values of a group's members. */
public final class GroupErrors {
    /** In a larger group, errors are propagated only through the sum, the average, the minimum and the maximum. */
    public static final int MOST_MEMBERS = 100;

    private GroupErrors() {}

    /** @param reported the aggregate of the corrected readings */
    public static Spread of(Aggregation aggregation, List<TrueValue> members, Value reported) {
        if (RangeErrors.passThrough(aggregation)
                && aggregation != Aggregation.INTEGRAL
                && reported instanceof Value.Quantity number) {
            return numbers(
                    aggregation,
                    members.stream()
                            .flatMap(member -> member.in(number.unit()).stream())
                            .toList(),
                    number.unit());
        }
        if (members.isEmpty() || members.size() > MOST_MEMBERS) {
            return Spread.certain(reported);
        }
        return Propagation.apply(
                members.stream().map(TrueValue::spread).toList(),
                values -> aggregation.of(values.stream()
                        .filter(value -> !(value instanceof Value.Missing))
                        .toList()));
    }

    private static Spread numbers(Aggregation aggregation, List<TrueValue> members, Unit unit) {
        List<Value> lows = new ArrayList<>();
        List<Value> highs = new ArrayList<>();
        WorldSet some = aggregation == Aggregation.SUM ? WorldSet.ALL : WorldSet.NONE;
        boolean all = true;
        for (TrueValue member : members) {
            WorldSet present = member.present();
            some = some.or(present);
            all &= present.isAll();
            boolean mayAddNothing = aggregation == Aggregation.SUM && !present.isAll();
            lows.add(new Value.Quantity(mayAddNothing ? Math.min(0, member.low()) : member.low(), unit));
            highs.add(new Value.Quantity(mayAddNothing ? Math.max(0, member.high()) : member.high(), unit));
        }
        // Where members may be missing, an average or an extreme may be that of any one of them.
        boolean tight = all || aggregation == Aggregation.SUM;
        double low = Spread.amount((tight ? aggregation : Aggregation.MIN).of(lows), unit);
        double high = Spread.amount((tight ? aggregation : Aggregation.MAX).of(highs), unit);
        return Spread.between(low, high, unit, () -> {
                    Totals totals = new Totals(aggregation);
                    members.forEach(member -> totals.add(member, 1));
                    return totals.results();
                })
                .where(some, Spread.MISSING);
    }
}
