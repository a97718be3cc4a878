package org.openhab.automation.trellis.engine.pattern;

/**
 * The shape of a sequence's vectors of chances and counts, whose entry j is about having filled j steps.
 *
 * @param ready the entry that is read: all positive steps but the last are filled
 * @param steps the steps that have an entry: those before the last, and the last too if its Kleene matches are counted
 * @param counting whether the counts are those of the matches
 */
record Rows(int ready, int steps, boolean counting) {
    static Rows of(Steps steps) {
        int ready = Integer.bitCount(steps.positive) - 1;
        boolean counting = steps.negated == 0 && steps.joins.isEmpty();
        return new Rows(ready, counting && Steps.has(steps.kleene, steps.last) ? ready + 1 : ready, counting);
    }
}
