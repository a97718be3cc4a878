package org.openhab.automation.trellis.engine.lineage;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A lineage written out as numbered nodes, each after its parts, with events expanded and constants folded. */
final class Circuit {
    static final int FALSE = 0;
    static final int TRUE = 1;
    static final int UNKNOWN = 2;

    /** The {@code needed} of a node that negates its one part. */
    static final int NEGATION = -1;

    private static final int PENDING = -1;
    private static final int[] NO_PARTS = {};

    /** A gate, or with a variable the question whether it is true in one of its sets of values. */
    record Node(int needed, int[] parts, @Nullable Variable variable) {}

    private final List<Node> nodes = new ArrayList<>();
    private final Map<Object, Variable> variables = new HashMap<>();
    private final Expansion expansion;
    private final Map<Health, Lineage.Constant> given;
    private boolean negated;
    private boolean sampled;

    Circuit(Expansion expansion, Map<Health, Lineage.Constant> given) {
        this.expansion = expansion;
        this.given = given;
        nodes.addAll(Collections.nCopies(UNKNOWN + 1, new Node(0, NO_PARTS, null)));
    }

    Node node(int index) {
        return nodes.get(index);
    }

    int size() {
        return nodes.size();
    }

    /** Whether some leaf is {@link Leaf#sampled}, so that the variables are not independent. */
    boolean sampled() {
        return sampled;
    }

    boolean monotone() {
        return !negated;
    }

    /** Adds a formula and gives its node. Formulas are as deep as windows are long, hence no recursion. */
    int add(Lineage formula) {
        Deque<Gate> waiting = new ArrayDeque<>();
        int root = find(formula, waiting);
        while (!waiting.isEmpty()) {
            Gate gate = waiting.peek();
            if (gate.circuit == this) {
                waiting.pop();
                continue;
            }
            int before = waiting.size();
            int[] parts = new int[gate.parts.length];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = find(gate.parts[i], waiting);
            }
            if (waiting.size() == before) {
                gate.node = gate(gate.needed, parts);
                gate.circuit = this;
            }
        }
        return root == PENDING ? find(formula, waiting) : root;
    }

    /** The formula's node, or {@link #PENDING} with the gate that it waits for pushed. */
    private int find(Lineage part, Deque<Gate> waiting) {
        Lineage formula = part;
        while (formula instanceof Lineage.Derived event) {
            if (!expansion.keepsCertain() && given.isEmpty() && event.bounds().certain()) {
                return TRUE;
            }
            formula = expansion.of(event);
        }
        if (formula instanceof Gate gate) {
            if (gate.circuit == this) {
                return gate.node;
            }
            waiting.push(gate);
            return PENDING;
        }
        if (formula instanceof Leaf leaf) {
            return leaf(leaf);
        }
        if (formula instanceof Lineage.Not not) {
            int operand = find(not.operand(), waiting);
            return operand == PENDING ? PENDING : negation(operand);
        }
        return formula instanceof Health health ? health(health) : ((Lineage.Constant) formula).ordinal();
    }

    private int leaf(Leaf leaf) {
        Health health = leaf.chance().health();
        int reading = reading(leaf);
        return health == null ? reading : gate(2, new int[] {health(health), reading});
    }

    private int reading(Leaf leaf) {
        double probability = leaf.ifHealthy();
        if (!expansion.keepsCertain() && (probability >= 1 || probability <= 0)) {
            return probability > 0 ? TRUE : FALSE;
        }
        sampled |= leaf.sampled() != null;
        Variable variable = variables.computeIfAbsent(leaf.chance(), key -> new Variable(leaf.chance()));
        int index = variable.asked.indexOf(leaf.ranges());
        if (index < 0) {
            index = variable.asked.size();
            variable.asked.add(leaf.ranges());
            variable.leaves.add(leaf);
            variable.nodes.add(append(new Node(index, NO_PARTS, variable)));
        }
        return variable.nodes.get(index);
    }

    private int health(Health health) {
        Lineage.Constant fixed = given.get(health);
        if (fixed != null) {
            return fixed.ordinal();
        }
        Variable variable = variables.computeIfAbsent(health, key -> new Variable(health));
        if (variable.nodes.isEmpty()) {
            variable.nodes.add(append(new Node(0, NO_PARTS, variable)));
        }
        return variable.nodes.get(0);
    }

    private int negation(int operand) {
        if (operand <= UNKNOWN) {
            return operand == UNKNOWN ? UNKNOWN : TRUE - operand;
        }
        negated = true;
        return append(new Node(NEGATION, new int[] {operand}, null));
    }

    /** Adds a gate over existing nodes. It takes the array over. */
    int gate(int needed, int[] parts) {
        int open = 0;
        int still = needed;
        for (int part : parts) {
            if (part == TRUE) {
                still--;
            } else if (part != FALSE) {
                parts[open++] = part;
            }
        }
        if (still <= 0 || still > open) {
            return still <= 0 ? TRUE : FALSE;
        }
        if (open == 1) {
            return parts[0];
        }
        return append(new Node(still, open == parts.length ? parts : Arrays.copyOf(parts, open), null));
    }

    private int append(Node node) {
        expansion.budget().spend(1 + node.parts.length / 4);
        nodes.add(node);
        return nodes.size() - 1;
    }

    /** The nodes that the root depends on, itself included. */
    BitSet below(int root) {
        BitSet reached = new BitSet(root + 1);
        reached.set(root);
        for (int index = root; index > UNKNOWN; index = reached.previousSetBit(index - 1)) {
            for (int part : node(index).parts) {
                reached.set(part);
            }
        }
        reached.clear(0, UNKNOWN + 1);
        return reached;
    }
}
