package org.openhab.automation.trellis.properties;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** A number over one step or member: its text, and beside it what that means. NaN is a missing value. */
record Term(String text, Set<String> mentions, ToDoubleFunction<Binding> meaning) {
    static Term constant(int value) {
        return new Term(Integer.toString(value), Set.of(), binding -> value);
    }

    static Term value(String name) {
        return over(name, name + ".value", Double.NaN, values -> values[0]);
    }

    /** An aggregate over a Kleene step, written {@code a[]}, or over a cumulative member. */
    static Term aggregate(String function, String name, String written) {
        String text =
                switch (function) {
                    case "count" -> "count(" + written + ")";
                    case "first", "last" -> function + "(" + written + ").value";
                    default -> function + "(" + written + ".value)";
                };
        double ofNone = List.of("count", "sum", "distinct").contains(function) ? 0 : Double.NaN;
        return over(name, text, ofNone, values -> aggregate(function, values));
    }

    double of(Binding binding) {
        return meaning.applyAsDouble(binding);
    }

    private static Term over(String name, String text, double ofNone, ToDoubleFunction<double[]> function) {
        return new Term(text, Set.of(name), binding -> {
            double[] values =
                    binding.of(name).stream().mapToDouble(Instance::value).toArray();
            return values.length == 0 ? ofNone : function.applyAsDouble(values);
        });
    }

    private static double aggregate(String function, double[] values) {
        int n = values.length;
        double[] sorted = Arrays.stream(values).sorted().toArray();
        double sum = Arrays.stream(values).sum();
        return switch (function) {
            case "count" -> n;
            case "first" -> values[0];
            case "last" -> values[n - 1];
            case "min" -> sorted[0];
            case "max" -> sorted[n - 1];
            case "sum" -> sum;
            case "avg" -> sum / n;
            case "median" -> (sorted[(n - 1) / 2] + sorted[n / 2]) / 2;
            case "distinct" -> Arrays.stream(values).distinct().count();
            case "stddev" ->
                Math.sqrt(
                        Arrays.stream(values).map(v -> Math.pow(v - sum / n, 2)).sum() / (n - 1));
            default -> throw new IllegalArgumentException(function);
        };
    }
}
