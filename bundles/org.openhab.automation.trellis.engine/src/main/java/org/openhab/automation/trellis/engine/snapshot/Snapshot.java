package org.openhab.automation.trellis.engine.snapshot;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Coordinates;

/**
 * An engine's memory, as records of strings, numbers and lists that any JSON library can write and read. What is shared
 * in memory stands once, in a table, and is referred to by its index; so a reading that two queues hold is still one
 * variable after a restart.
 *
 * @param origin the first coordinates seen, if they serve as the origin
 * @param formulas null for a rule set that has no values and reads no current value
 */
public record Snapshot(
        long time,
        long tick,
        @Nullable Coordinates origin,
        Tables tables,
        List<SourceMemory> sources,
        List<AtomMemory> atoms,
        List<RuleMemory> rules,
        @Nullable FormulaMemory formulas) {
    public Snapshot(
            long time,
            long tick,
            @Nullable Coordinates origin,
            Tables tables,
            List<SourceMemory> sources,
            List<AtomMemory> atoms,
            List<RuleMemory> rules) {
        this(time, tick, origin, tables, sources, atoms, rules, null);
    }

    /**
     * @param dropped the value dropped just before for its step, or missing
     * @param health an index into the table of sensors, or -1
     * @param carried whether a reading has brought a place of its own
     * @param zone the zone in which it stays, if it does not move
     */
    public record SourceMemory(
            String id,
            String unit,
            String value,
            String dropped,
            @Nullable Long time,
            long readings,
            long drops,
            int health,
            boolean carried,
            @Nullable String zone) {
        public SourceMemory(
                String id,
                String unit,
                String value,
                String dropped,
                @Nullable Long time,
                long readings,
                long drops,
                int health) {
            this(id, unit, value, dropped, time, readings, drops, health, false, null);
        }
    }

    /**
     * @param zoned whether one of its sources has had a zone
     * @param due when each source falls silent, or with the key "" the clock next ticks; none for one that is silent
     * @param previous the last value of each computed sensor
     * @param watched for each source whose silence is watched, its last origin in the table
     */
    public record AtomMemory(
            String id,
            String fingerprint,
            boolean zoned,
            Map<String, Long> due,
            Map<String, String> previous,
            Map<String, Integer> watched) {}

    public record RuleMemory(String id, String fingerprint, List<GroupMemory> groups) {}

    /**
     * One group of a rule. The part for the rule's kind of body is set.
     *
     * @param key with a missing value, this is what later groups start from
     */
    public record GroupMemory(
            List<String> key,
            List<LogMemory> logs,
            @Nullable QueueMemory queues,
            @Nullable StateMemory state) {}

    public record LogMemory(Tables.Stretch instances, long[] stamps) {}

    /** @param fired the combinations that must not fire again, as the stamps of their instances */
    public record QueueMemory(long nextStamp, List<List<Long>> fired) {}

    /**
     * @param sensors those conditioned on, as indices; there is a chain for each of their worlds, in each variant
     * @param others the unreliable sensors beyond those
     * @param biased the sensors whose bias has a part; without {@code worlds} just one, with a chain for each cell of its grid
     * @param worlds stands in place of the chains
     * @param lastStep that of the chains of a bias
     */
    public record StateMemory(
            boolean raised,
            long begin,
            long clearedTick,
            List<Integer> sensors,
            List<Integer> others,
            List<ChainMemory> chains,
            List<String> biased,
            @Nullable WorldsMemory worlds,
            @Nullable StepMemory lastStep) {
        public StateMemory {
            // Saved state from before there were biases has none.
            biased = Objects.requireNonNullElse(biased, List.of());
        }

        public StateMemory(
                boolean raised,
                long begin,
                long clearedTick,
                List<Integer> sensors,
                List<Integer> others,
                List<ChainMemory> chains) {
            this(raised, begin, clearedTick, sensors, others, chains, List.of(), null, null);
        }
    }

    /**
     * A state in the sampled worlds.
     *
     * @param held one bit for each world in which it has held long enough, in Base64
     * @param begun for each of the starts, the worlds in which it has held since then
     */
    public record WorldsMemory(String held, long[] starts, List<int[]> begun) {}

    /** What a reading did to a state: the intervals of its error's quantiles that end it, and that end or begin it. */
    public record StepMemory(
            long time, long key, double genuine, double[] ending, double[] deciding, double biasShare) {}

    /** The chances that a state is off, has held long enough, or began at each of the starts. */
    public record ChainMemory(double off, double mature, long[] starts, double[] chances) {}
}
