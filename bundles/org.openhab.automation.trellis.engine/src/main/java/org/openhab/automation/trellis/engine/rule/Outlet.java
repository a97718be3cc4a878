package org.openhab.automation.trellis.engine.rule;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.value.Value;

/** Where the instances of one type go: to the rules that have it as a member, and the atoms that it is a sensor of. */
public final class Outlet {
    /** The atom or rule that fills an outlet. */
    public interface Producer {
        /**
         * Whether any of its instances can have this attribute, of its own or inherited through any chain of donors.
         */
        default boolean offers(Field field) {
            if (offersItself(field)) {
                return true;
            }
            List<Producer> nearest = donors();
            return !nearest.isEmpty() && anyOffers(nearest, field);
        }

        /** A sentence for the user on why it has produced no instance, if it can tell. */
        Optional<String> whyQuiet();

        /** The same for one group, which has these values of its attributes. */
        default Optional<String> whyQuiet(Map<Field, Value> group) {
            return whyQuiet();
        }

        /** Where each of its own sources stands. */
        default Stream<Origin> origins() {
            return Stream.empty();
        }

        /** From now on, {@link #whyQuiet} is to tell of the nearest miss and not of the latest. */
        default void watchMisses() {}

        /** The number of rules on the longest way down from it, itself included. */
        default int level() {
            return 0;
        }

        /** The producers whose attributes its instances inherit. */
        default List<Producer> donors() {
            return List.of();
        }

        /** Like {@link #offers}, but leaving out what its instances inherit. */
        default boolean offersItself(Field field) {
            return false;
        }

        private static boolean anyOffers(List<Producer> nearest, Field field) {
            Deque<Producer> open = new ArrayDeque<>(nearest);
            Set<Producer> seen = new HashSet<>();
            while (!open.isEmpty()) {
                Producer donor = open.pop();
                if (donor.offersItself(field)) {
                    return true;
                }
                donor.donors().stream().filter(seen::add).forEach(open::push);
            }
            return false;
        }
    }

    private Rule[] rules = {};
    private int[] memberMasks = {};
    private final List<Consumer<Detection>> atoms = new ArrayList<>(0);
    private @Nullable Consumer<Instance> watcher;
    private @Nullable Producer producer;

    public void fedBy(Producer source) {
        producer = source;
    }

    public Producer producer() {
        return Objects.requireNonNull(producer);
    }

    /** A rule must connect all its members before the next rule does. */
    void connect(Rule rule, int member) {
        if (rules.length == 0 || rules[rules.length - 1] != rule) {
            rules = Arrays.copyOf(rules, rules.length + 1);
            memberMasks = Arrays.copyOf(memberMasks, rules.length);
            rules[rules.length - 1] = rule;
        }
        memberMasks[memberMasks.length - 1] |= 1 << member;
    }

    public void connect(Consumer<Detection> atom) {
        atoms.add(atom);
    }

    /** Shows each instance to the ranges that count them. */
    public void watch(Consumer<Instance> ranges) {
        watcher = ranges;
    }

    /** Whether it is a sensor of any atom. */
    public boolean isHeard() {
        return !atoms.isEmpty();
    }

    public void send(Instance instance) {
        if (watcher != null) {
            watcher.accept(instance);
        }
        for (int i = 0; i < rules.length; i++) {
            rules[i].offer(instance, memberMasks[i]);
        }
    }

    void publish(Detection event) {
        send(event);
        for (int i = 0; i < atoms.size(); i++) {
            atoms.get(i).accept(event);
        }
    }
}
