package org.openhab.automation.trellis.engine.lineage;

import java.util.Arrays;

/**
 * A reduced, ordered binary decision diagram with a third terminal, unknown. Each node knows the bounds of its own
 * probability from the moment it is made. The terminals are numbered as in {@link Circuit}.
 */
final class Diagram {
    enum Operation {
        AND,
        OR,
        XOR
    }

    /** Two nodes and a level are packed into one long. */
    private static final int BITS = 21;

    /** Deeper recursion counts as going past the budget, well before any thread's stack ends. */
    private static final int DEEPEST = 1200;

    private final Budget budget;
    private final PairTable unique = new PairTable();
    private final PairTable computed = new PairTable();
    private double[] chances = new double[32];
    private int levels;
    private int[] links = new int[3 * 64];
    private double[] bounds = new double[2 * 64];
    private int size = Circuit.UNKNOWN + 1;

    Diagram(Budget budget) {
        this.budget = budget;
        Arrays.fill(links, 0, 3 * size, Integer.MAX_VALUE);
        bounds[2 * Circuit.TRUE] = 1;
        bounds[2 * Circuit.TRUE + 1] = 1;
        bounds[2 * Circuit.UNKNOWN + 1] = 1;
    }

    /** Adds a decision variable below all earlier ones, and gives its level. */
    int addLevel(double chance) {
        if (levels == chances.length) {
            chances = Arrays.copyOf(chances, 2 * levels);
        }
        chances[levels] = chance;
        return levels++;
    }

    int levels() {
        return levels;
    }

    double chance(int level) {
        return chances[level];
    }

    int level(int node) {
        return links[3 * node];
    }

    int low(int node) {
        return links[3 * node + 1];
    }

    int high(int node) {
        return links[3 * node + 2];
    }

    double lower(int node) {
        return bounds[2 * node];
    }

    Bounds bounds(int node) {
        return new Bounds(bounds[2 * node], bounds[2 * node + 1]);
    }

    int node(int level, int low, int high) {
        if (low == high) {
            return low;
        }
        long key = (long) level << 2 * BITS | (long) low << BITS | high;
        int known = unique.get(key);
        if (known != PairTable.ABSENT) {
            return known;
        }
        if (size == 1 << BITS) {
            throw new Budget.Spent();
        }
        if (3 * size == links.length) {
            links = Arrays.copyOf(links, 6 * size);
            bounds = Arrays.copyOf(bounds, 4 * size);
        }
        links[3 * size] = level;
        links[3 * size + 1] = low;
        links[3 * size + 2] = high;
        double chance = chances[level];
        bounds[2 * size] = chance * bounds[2 * high] + (1 - chance) * bounds[2 * low];
        bounds[2 * size + 1] = chance * bounds[2 * high + 1] + (1 - chance) * bounds[2 * low + 1];
        unique.put(key, size);
        return size++;
    }

    int apply(Operation operation, int first, int second) {
        return apply(operation, first, second, 0);
    }

    private int apply(Operation operation, int first, int second, int depth) {
        int small = Math.min(first, second);
        int large = Math.max(first, second);
        if (operation == Operation.XOR) {
            if (small == Circuit.FALSE) {
                return large;
            }
            if (small == large || small == Circuit.UNKNOWN || large == Circuit.UNKNOWN) {
                return small == large ? Circuit.FALSE : Circuit.UNKNOWN;
            }
        } else if (small == large) {
            return small;
        } else if (small <= Circuit.TRUE) {
            return (small == Circuit.TRUE) == (operation == Operation.AND) ? large : small;
        }
        long key = (long) operation.ordinal() << 2 * BITS | (long) small << BITS | large;
        int result = computed.get(key);
        if (result == PairTable.ABSENT) {
            if (depth > DEEPEST) {
                throw new Budget.Spent();
            }
            budget.spend(1);
            int level = Math.min(level(small), level(large));
            int low = apply(operation, branch(small, level, 1), branch(large, level, 1), depth + 1);
            int high = apply(operation, branch(small, level, 2), branch(large, level, 2), depth + 1);
            result = node(level, low, high);
            computed.put(key, result);
        }
        return result;
    }

    private int branch(int node, int level, int side) {
        return level(node) == level ? links[3 * node + side] : node;
    }

    /** The node that is true where at least {@code needed} of the parts are. */
    int atLeast(int needed, int[] parts) {
        if (parts.length == 2) {
            return apply(needed == 1 ? Operation.OR : Operation.AND, parts[0], parts[1]);
        }
        // From the bottom up, each part lands on top of what is built, which keeps each step short.
        int[] deepestFirst = Arrays.stream(parts)
                .mapToLong(part -> (long) -level(part) << 32 | part)
                .sorted()
                .mapToInt(packed -> (int) packed)
                .toArray();
        int[] reached = new int[needed + 1];
        reached[0] = Circuit.TRUE;
        for (int seen = 1; seen <= parts.length; seen++) {
            int fewest = Math.max(1, needed - (parts.length - seen));
            budget.spend(1 + (Math.min(seen, needed) - fewest) / 8);
            for (int count = Math.min(seen, needed); count >= fewest; count--) {
                int taken = apply(Operation.AND, deepestFirst[seen - 1], reached[count - 1]);
                reached[count] = apply(Operation.OR, reached[count], taken);
            }
        }
        return reached[needed];
    }
}
