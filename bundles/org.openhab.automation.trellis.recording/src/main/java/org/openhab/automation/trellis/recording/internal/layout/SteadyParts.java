package org.openhab.automation.trellis.recording.internal.layout;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells what the numbers after a year are, in a table with no header, from how the rows follow one another. */
final class SteadyParts {
    static final Pattern SECONDS = Pattern.compile("[0-5]?\\d(?:\\.\\d+)?|\\.\\d+");

    /** The shortest first, so that a column of readings is not taken for minutes. */
    private static final List<List<TimePart>> FORMS = List.of(
            List.of(TimePart.DAY_OF_YEAR),
            List.of(TimePart.DAY_OF_YEAR, TimePart.CLOCK),
            List.of(TimePart.MONTH, TimePart.DAY),
            List.of(TimePart.MONTH, TimePart.DAY, TimePart.CLOCK),
            List.of(TimePart.MONTH, TimePart.DAY, TimePart.CLOCK, TimePart.MINUTE));

    private static final double STEADY_SHARE = 0.6;
    private static final int MONTHS = 12;
    private static final int HALF_A_MINUTE = 30;

    private SteadyParts() {}

    /** The column of each part; nothing if no form fits, or two of one length fit equally well. */
    static Optional<Map<TimePart, Integer>> from(int year, List<Line> data) {
        Map<TimePart, Integer> best = null;
        int bestSteps = 0;
        boolean tie = false;
        for (List<TimePart> form : FORMS) {
            Map<TimePart, Integer> parts = new EnumMap<>(Map.of(TimePart.YEAR, year));
            form.forEach(part -> parts.put(part, year + parts.size()));
            int steps = steadySteps(parts, data);
            if (steps > bestSteps) {
                best = parts;
                bestSteps = steps;
                tie = false;
            } else if (steps == bestSteps && best != null && best.size() == parts.size()) {
                tie = true;
            }
        }
        boolean steady = bestSteps > 1 && bestSteps >= STEADY_SHARE * (data.size() - 1);
        return steady && !tie ? Optional.ofNullable(best) : Optional.empty();
    }

    /** Whether the column rises through each minute of the column before it, and starts again with the next. */
    static boolean areSeconds(int column, List<Line> data) {
        if (!data.stream().allMatch(line -> SECONDS.matcher(line.cell(column)).matches())) {
            return false;
        }
        boolean rises = false;
        boolean startsAgain = false;
        for (int i = 1; i < data.size(); i++) {
            Line before = data.get(i - 1);
            double step = Double.parseDouble(data.get(i).cell(column)) - Double.parseDouble(before.cell(column));
            if (!data.get(i).cell(column - 1).equals(before.cell(column - 1))) {
                startsAgain |= step <= -HALF_A_MINUTE;
            } else if (step > 0) {
                rises = true;
            } else {
                return false;
            }
        }
        return rises && startsAgain;
    }

    /** How many rows follow the one before by the commonest step; 0 if one is no time, or not later. */
    private static int steadySteps(Map<TimePart, Integer> parts, List<Line> data) {
        Map<Duration, Integer> steps = new HashMap<>(Map.of(Duration.ZERO, 0));
        LocalDateTime last = null;
        // Alone after the year, 1 to 12 may be months.
        boolean mayBeMonths = parts.size() == 2;
        try {
            for (Line line : data) {
                LocalDateTime time = time(parts, line);
                if (last != null) {
                    if (!time.isAfter(last)) {
                        return 0;
                    }
                    steps.merge(Duration.between(last, time), 1, Integer::sum);
                }
                mayBeMonths &= time.getDayOfYear() <= MONTHS;
                last = time;
            }
        } catch (DateTimeException | NumberFormatException notATime) {
            return 0;
        }
        return mayBeMonths ? 0 : Collections.max(steps.values());
    }

    private static LocalDateTime time(Map<TimePart, Integer> parts, Line line) {
        int year = number(parts, TimePart.YEAR, line);
        LocalDate day = parts.containsKey(TimePart.DAY_OF_YEAR)
                ? LocalDate.ofYearDay(year, number(parts, TimePart.DAY_OF_YEAR, line))
                : LocalDate.of(year, number(parts, TimePart.MONTH, line), number(parts, TimePart.DAY, line));
        int hour = number(parts, TimePart.CLOCK, line);
        return hour == 24 ? day.plusDays(1).atStartOfDay() : day.atTime(hour, number(parts, TimePart.MINUTE, line));
    }

    private static int number(Map<TimePart, Integer> parts, TimePart part, Line line) {
        Integer column = parts.get(part);
        return column == null ? 0 : Integer.parseInt(line.cell(column));
    }
}
