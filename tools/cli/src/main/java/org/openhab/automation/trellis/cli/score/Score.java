package org.openhab.automation.trellis.cli.score;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openhab.automation.trellis.cli.text.Words;

/** How well a state's confidence told what happened, over all the times at which that is known. */
public final class Score {
    private static final int BINS = 10;
    private static final double[] THRESHOLDS = {0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95};

    /** Lets a confidence that is a sum of products meet an equal threshold, as it does in the engine. */
    private static final double ROUNDING = 1e-12;

    private final String event;
    private final String truth;
    private final Bin[] bins =
            Stream.generate(() -> new Bin(0, 0, 0)).limit(BINS).toArray(Bin[]::new);
    private final List<Threshold> thresholds = new ArrayList<>();
    private Threshold perfect = new Threshold(0.5, 0, 0);
    private double squares;
    private double perfectSquares;

    /** The times whose confidence was in one tenth of the scale: a point of the reliability diagram. */
    public record Bin(long times, double confidences, long happened) {
        public double meanConfidence() {
            return confidences / times;
        }

        public double shareTrue() {
            return (double) happened / times;
        }
    }

    /** The mistakes of acting from one confidence on. */
    public record Threshold(double confidence, long misses, long falseAlarms) {
        Threshold with(double claimed, boolean happened) {
            boolean acts = claimed >= confidence - ROUNDING;
            return new Threshold(
                    confidence, misses + (happened && !acts ? 1 : 0), falseAlarms + (acts && !happened ? 1 : 0));
        }
    }

    Score(String event, String truth) {
        this.event = event;
        this.truth = truth;
        Arrays.stream(THRESHOLDS).forEach(confidence -> thresholds.add(new Threshold(confidence, 0, 0)));
    }

    /** @param ifPerfect the confidence of the same rule with perfect sensors */
    void add(double confidence, double ifPerfect, boolean happened) {
        int outcome = happened ? 1 : 0;
        squares += Math.pow(confidence - outcome, 2);
        perfectSquares += Math.pow(ifPerfect - outcome, 2);
        int index = Math.min(BINS - 1, (int) (confidence * BINS));
        Bin bin = bins[index];
        bins[index] = new Bin(bin.times + 1, bin.confidences + confidence, bin.happened + outcome);
        thresholds.replaceAll(threshold -> threshold.with(confidence, happened));
        perfect = perfect.with(ifPerfect, happened);
    }

    long times() {
        return Arrays.stream(bins).mapToLong(Bin::times).sum();
    }

    /** Those that are not empty. */
    public List<Bin> bins() {
        return Arrays.stream(bins).filter(bin -> bin.times > 0).toList();
    }

    public List<Threshold> thresholds() {
        return List.copyOf(thresholds);
    }

    /** The mistakes of the same rule with perfect sensors. */
    public Threshold perfect() {
        return perfect;
    }

    /** What was scored, and the two Brier scores. */
    public List<String> summary() {
        long happened = Arrays.stream(bins).mapToLong(Bin::happened).sum();
        return List.of(
                format(
                        "%s against %s, at %s, of which %,d were true.",
                        event, truth, Words.count(times(), "time"), happened),
                format(
                        "Brier score %.4f; with perfect sensors %.4f. Lower is better.",
                        squares / times(), perfectSquares / times()));
    }

    /** The summary and both tables. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(summary());
        lines.add("confidence  was true     times");
        bins().forEach(bin ->
                lines.add(format("%10.3f  %8.3f  %,8d", bin.meanConfidence(), bin.shareTrue(), bin.times)));
        lines.add(" threshold    misses  false alarms");
        thresholds.forEach(
                each -> lines.add(format("%10.2f  %,8d  %,12d", each.confidence, each.misses, each.falseAlarms)));
        lines.add(format("%10s  %,8d  %,12d", "perfect", perfect.misses, perfect.falseAlarms));
        return lines;
    }

    private static String format(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }
}
