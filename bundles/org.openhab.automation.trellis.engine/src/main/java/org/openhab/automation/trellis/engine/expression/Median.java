package org.openhab.automation.trellis.engine.expression;

import java.util.stream.IntStream;
import org.openhab.automation.trellis.engine.value.Value;

/** The middle of a series, which lies in a ring of arrays so that a value is no object. */
final class Median implements Accumulator {
    private final SlidingFold<Scale> middle =
            new SlidingFold<>((time, value) -> Scale.of(value), Scale::with, (scale, now) -> on(scale), Value.MISSING);

    /** Each value as an amount on its own scale. The length of these two is a power of two. */
    private double[] amounts = new double[1];

    private Scale[] scales = new Scale[1];
    private Halves halves = new Halves(1);
    private int head;
    private int size;
    private int bare;

    @Override
    public void add(long time, Value value) {
        if (size == amounts.length) {
            resize(2 * size);
        }
        Scale own = Scale.of(value);
        Scale shared = size > 0 && own.equals(scales[slot(size - 1)]) ? scales[slot(size - 1)] : own;
        append(own.amount(value), shared);
        middle.addRun(shared);
        bare += own.unit().isBare() ? 1 : 0;
    }

    /** Values are ranked in SI base units, so that a rank does not depend on which values came before. */
    private void append(double amount, Scale scale) {
        int slot = slot(size++);
        amounts[slot] = amount;
        scales[slot] = scale;
        halves.add(slot, Double.isNaN(amount) ? 0 : scale.unit().toBase(amount));
    }

    @Override
    public void removeOldest() {
        middle.removeOldest();
        bare -= scales[head].unit().isBare() ? 1 : 0;
        halves.remove(head);
        head = slot(1);
        size--;
        if (size < amounts.length / 4) {
            resize(amounts.length / 2);
        }
    }

    private int slot(int index) {
        return (head + index) & (amounts.length - 1);
    }

    private void resize(int length) {
        int[] slots = IntStream.range(0, size).map(this::slot).toArray();
        double[] oldAmounts = amounts;
        Scale[] oldScales = scales;
        amounts = new double[length];
        scales = new Scale[length];
        halves = new Halves(length);
        head = 0;
        size = 0;
        for (int slot : slots) {
            append(oldAmounts[slot], oldScales[slot]);
        }
    }

    @Override
    public Value result(long now) {
        return middle.result(now);
    }

    private Value on(Scale scale) {
        if (bare > 0 && bare < size) {
            return bySorting(scale);
        }
        return scale.value((amount(halves.lowerMiddle(), scale) + amount(halves.upperMiddle(), scale)) / 2);
    }

    private double amount(int slot, Scale on) {
        return on.amount(scales[slot].value(amounts[slot]));
    }

    /** Bare numbers among quantities take the unit of the oldest, so their rank is not known in advance. */
    private Value bySorting(Scale scale) {
        double[] sorted = IntStream.range(0, size)
                .mapToDouble(index -> amount(slot(index), scale))
                .sorted()
                .toArray();
        return scale.value((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
    }
}
