package org.openhab.automation.trellis.engine.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why an event has its confidence. Plain data, which holds on to nothing in the engine.
 *
 * @param summary a few sentences for a grower: how sure, on which readings, and which mattered most
 * @param lineage the lineage in one line
 * @param tree the lineage as a tree, cut off where it is too large to read
 * @param influence largest first
 * @param readings the newest readings that the event rests on, at most 100, oldest first
 * @param notes what was summarised, cut off or only bounded
 */
public record Explanation(
        String summary,
        String lineage,
        Node tree,
        Sufficient sufficient,
        List<Influence> influence,
        List<Evidence> readings,
        List<String> notes) {

    /** A node of the lineage: "all of", "any of", "not", a child event, or at a leaf a reading. */
    public record Node(String label, @Nullable Evidence evidence, List<Node> children) {}

    /** The likeliest ways in which the event is true, their joint probability, and how far short of the whole it is. */
    public record Sufficient(double confidence, double error, List<String> terms) {}

    /** The chance that flipping one variable changes the outcome. A sensor's health or bias has no time. */
    public record Influence(String source, @Nullable Long time, double influence, String description) {}

    /** One instance: its type, its sources joined by commas, its value as text, and its own confidence. */
    public record Evidence(String type, String source, long time, String value, double confidence) {}
}
