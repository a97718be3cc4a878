package org.openhab.automation.trellis.engine.snapshot;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Position;

/** What the parts of a {@link Snapshot} share. An index of -1 means none. */
public record Tables(
        List<SensorRow> sensors,
        List<OriginRow> origins,
        List<ReadingRow> readings,
        List<AtomRow> atoms,
        List<EventRow> events,
        List<BlockRow> blocks) {

    public record SensorRow(String source, double reliability) {}

    public record OriginRow(
            String source, int sensor, @Nullable Position position, String area, String zone) {}

    public record ReadingRow(long tick, long time, double genuine, int origin, String value, String previous) {}

    /** An atom's instance, from a reading with the ranges of its true value, or from an event. */
    public record AtomRow(
            String atom,
            int reading,
            double[] ranges,
            int event,
            String previous,
            List<String> attributes,
            @Nullable SampleRow sample) {
        public AtomRow(String atom, int reading, double[] ranges, int event, String previous, List<String> attributes) {
            this(atom, reading, ranges, event, previous, attributes, null);
        }
    }

    /**
     * The sampled worlds in which something is true.
     *
     * @param biased the sensors whose bias it depends on
     * @param biasShare if above 0, the worlds follow from this and the instance's ranges
     * @param worlds otherwise one bit for each, in Base64
     */
    public record SampleRow(List<String> biased, double biasShare, String worlds) {}

    /** @param inputs the sources, values and ranges that it saw, in the order of its rule's inputs */
    public record EventRow(
            String rule,
            long time,
            long tick,
            double lower,
            double upper,
            List<String> group,
            List<String> held,
            Basis basis,
            List<String> inputs,
            boolean numerical) {
        public EventRow {
            // Saved state from before there were values has none.
            inputs = Objects.requireNonNullElse(inputs, List.of());
        }

        public EventRow(
                String rule,
                long time,
                long tick,
                double lower,
                double upper,
                List<String> group,
                List<String> held,
                Basis basis) {
            this(rule, time, tick, lower, upper, group, held, basis, List.of(), false);
        }
    }

    /**
     * What an event rests on.
     *
     * @param instances a queue rule's members, a pattern's window, or a state's history
     * @param ways for a queue rule, the members of each way in which it is true, one bit each
     * @param matches a pattern's count, if it came with the confidence
     */
    public record Basis(
            List<Stretch> instances,
            List<Integer> ways,
            @Nullable Double matches,
            @Nullable Phase phase) {}

    /** A state's event: for each world of the sensors, the bounds of its confidence; or else its sampled worlds. */
    public record Phase(
            boolean raised,
            long begin,
            long clearedTick,
            List<Integer> sensors,
            double[] lower,
            double[] upper,
            @Nullable SampleRow sample) {
        public Phase(
                boolean raised, long begin, long clearedTick, List<Integer> sensors, double[] lower, double[] upper) {
            this(raised, begin, clearedTick, sensors, lower, upper, null);
        }
    }

    /** Instances in order: i for row i of the atoms, -1 - i for row i of the events. */
    public record BlockRow(int first, int[] instances, int[] marks) {}

    /** Part of a block, counted so that the block's first instance is at its {@code first}. */
    public record Stretch(int block, int from, int to) {}
}
