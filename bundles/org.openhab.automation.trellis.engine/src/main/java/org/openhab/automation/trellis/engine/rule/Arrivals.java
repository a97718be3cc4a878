package org.openhab.automation.trellis.engine.rule;

import java.util.Arrays;
import org.openhab.automation.trellis.engine.instance.Instance;

/** The instances that one tick brings to a rule, each with a bit mask of the members or steps that it can fill. */
public final class Arrivals {
    private Instance[] instances = new Instance[2];
    private int[] memberMasks = new int[2];
    private int size;

    public int size() {
        return size;
    }

    public Instance instance(int index) {
        return instances[index];
    }

    public int marks(int index) {
        return memberMasks[index];
    }

    void add(Instance instance, int members) {
        if (size == memberMasks.length) {
            instances = Arrays.copyOf(instances, 2 * size);
            memberMasks = Arrays.copyOf(memberMasks, 2 * size);
        }
        instances[size] = instance;
        memberMasks[size++] = members;
    }

    void clear() {
        if (size > 2) {
            instances = new Instance[2];
            memberMasks = new int[2];
        }
        size = 0;
    }
}
