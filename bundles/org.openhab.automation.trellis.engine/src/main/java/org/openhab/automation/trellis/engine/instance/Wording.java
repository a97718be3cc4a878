package org.openhab.automation.trellis.engine.instance;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.event.Percentage;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;

/** Numbers, times, instances and conditions in a grower's words. */
public final class Wording {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT);
    private static final long RECENT = 120_000;
    private static final int DIGITS = 4;
    private static final int LONGEST_TEXT = 80;

    private Wording() {}

    public static String probability(double probability) {
        return Percentage.of(probability);
    }

    public static Explanation.Influence health(String source, double influence) {
        return new Explanation.Influence(source, null, influence, "whether the sensor " + source + " works");
    }

    public static Explanation.Influence bias(String source, double influence) {
        return new Explanation.Influence(source, null, influence, "the bias of the sensor " + source);
    }

    public static String count(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** "A, B and C". */
    static String list(List<String> parts) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }

    /** "90 seconds", "45 minutes", "7 hours 40 minutes" or "3 days". */
    public static String duration(long millis) {
        long seconds = (millis + 999) / 1000;
        long minutes = Math.round(seconds / 60.0);
        long hours = Math.round(minutes / 60.0);
        if (seconds < 120 && seconds != 60) {
            return count(seconds, "second");
        } else if (minutes < 120 && minutes != 60) {
            return count(minutes, "minute");
        }
        return hours < 48
                ? count(minutes / 60, "hour") + (minutes % 60 == 0 ? "" : " " + count(minutes % 60, "minute"))
                : count(hours / 24, "day") + (hours % 24 == 0 ? "" : " " + count(hours % 24, "hour"));
    }

    /** How far a state has come towards the time for which it must hold. */
    public static String held(long millis, long needed) {
        return millis == 0
                ? "It has only just begun, and must hold for " + duration(needed) + "."
                : "It has held for " + share(millis, needed) + ".";
    }

    /** The same, at the instant at which it stops holding. */
    public static String cutShort(long millis, long needed) {
        return "It has held for " + share(millis, needed) + ", but ends here.";
    }

    private static String share(long millis, long needed) {
        String whole = "the " + duration(needed) + " that it needs";
        return duration(millis).equals(duration(needed)) ? "almost " + whole : duration(millis) + " of " + whole;
    }

    /** On the farm's clock, with the date unless that is the date of {@code now}, and seconds only if it is near. */
    public static String time(long time, Surroundings surroundings, long now) {
        ZonedDateTime then = Instant.ofEpochMilli(time).atZone(surroundings.timezone());
        boolean today = then.toLocalDate().equals(LocalDate.ofInstant(Instant.ofEpochMilli(now), then.getZone()));
        boolean recent = Math.abs(now - time) < RECENT && then.getSecond() != 0;
        return recent ? surroundings.local(time, now) : (today ? CLOCK : DAY).format(then);
    }

    /** To the minute, and always with the date. */
    public static String moment(long time, Surroundings surroundings) {
        return DAY.format(Instant.ofEpochMilli(time).atZone(surroundings.timezone()));
    }

    /** A number to four digits, a time on the farm's clock, and an area by its zone's name or its size. */
    public static String value(Value value, Surroundings surroundings, long now) {
        if (value instanceof Value.Quantity quantity) {
            return Values.display(new Value.Quantity(rounded(quantity.amount()), quantity.unit()));
        } else if (value instanceof Value.Time time) {
            return time(time.millis(), surroundings, now);
        } else if (value instanceof Value.TimeOfDay clock) {
            return CLOCK.format(LocalTime.ofSecondOfDay(clock.millis() / 1000));
        } else if (value instanceof Value.Spans spans && !spans.spans().isEmpty()) {
            return time(spans.spans().get(0).begin(), surroundings, now) + " to "
                    + time(spans.spans().get(spans.spans().size() - 1).end(), surroundings, now);
        } else if (value instanceof Value.Point point) {
            Position place = point.position();
            return Values.display(
                    new Value.Point(new Position(metres(place.x()), metres(place.y()), metres(place.z()))));
        } else if (value instanceof Value.Region region) {
            return surroundings.zones().areas().entrySet().stream()
                    .filter(zone -> zone.getValue().equals(region.area()))
                    .map(zone -> "the zone " + zone.getKey())
                    .findFirst()
                    .orElseGet(() -> "an area of " + Math.round(region.area().size()) + " m²");
        }
        String text = value instanceof Value.Missing ? "missing" : Values.display(value);
        return text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT - 1) + "…" : text;
    }

    /** To the centimetre at most, so that a position on an axis is not 0.00000000001 m off it. */
    private static double metres(double amount) {
        return rounded(Math.rint(amount * 100) / 100);
    }

    /** Every digit before the point is kept. */
    private static double rounded(double amount) {
        if (!Double.isFinite(amount)) {
            return amount;
        }
        BigDecimal exact = BigDecimal.valueOf(amount);
        return exact.round(new MathContext(Math.max(DIGITS, exact.precision() - exact.scale())))
                .doubleValue();
    }

    /** "Temp 33 °C at 12:01:10", which tells it from the readings beside it. */
    public static String reading(Instance instance, Surroundings surroundings, long now) {
        return reading(instance, surroundings, now, surroundings.local(instance.time(), now));
    }

    /** "Temp 33 °C at 12:01". */
    public static String briefly(Instance instance, Surroundings surroundings, long now) {
        return reading(instance, surroundings, now, time(instance.time(), surroundings, now));
    }

    private static String reading(Instance instance, Surroundings surroundings, long now, String time) {
        Value value = instance.attribute(Field.VALUE);
        String shown = value instanceof Value.Missing ? "" : value(value, surroundings, now);
        return (String.join(", ", instance.sources()) + " " + shown + " at " + time)
                .replace("  ", " ")
                .strip();
    }

    /** What an atom's condition asks for, such as "a value above 28 °C", or else its text. */
    public static String requirement(Condition when, Surroundings surroundings, long now) {
        return Requirement.of(when.expr(), bound -> value(bound, surroundings, now))
                .orElseGet(() -> "\"" + when.text() + "\"");
    }

    /** A sentence on why a condition is false: "The average of Hot is 29.1 °C, not above 30 °C." */
    public static String failure(Condition condition, MemberScope scope) {
        String clause = clause(condition, scope);
        // A name keeps the letter case that the grower gave it.
        boolean ownWord = Stream.of("the ", "its ", "it ", "no ").anyMatch(clause::startsWith);
        return (ownWord ? Character.toUpperCase(clause.charAt(0)) + clause.substring(1) : clause) + ".";
    }

    /** How a condition stands, true or false, to go into a sentence. */
    public static String clause(Condition condition, MemberScope scope) {
        Definition definition = scope.occasion.definition();
        List<String> members = definition.rule().body().memberTypes().stream()
                .map(Object::toString)
                .toList();
        Terms terms = new Terms(scope, definition.surroundings(), members, scope.occasion.time());
        return new Clauses(scope, terms).of(condition.expr());
    }

    /** Says what a formula has come to, such as "true", from the sources, values and ranges in it. */
    public static String outcome(Condition formula, String result, Occasion occasion) {
        MemberScope scope = new FormulaScope(occasion);
        if (formula.expr().evaluate(scope) instanceof Value.Truth) {
            return failure(formula, scope);
        }
        Surroundings surroundings = occasion.definition().surroundings();
        List<String> inputs = Input.in(Stream.of(formula.expr())).stream()
                .map(input -> input.text() + " is " + value(occasion.input(input), surroundings, occasion.time()))
                .toList();
        return "It is " + result + (inputs.isEmpty() ? "." : ", since " + list(inputs) + ".");
    }

    /** A formula has no members, and reads all that it needs from the occasion. */
    private static final class FormulaScope extends MemberScope {
        FormulaScope(Occasion occasion) {
            super(occasion);
        }

        @Override
        protected List<Instance> instances(int member) {
            return List.of();
        }

        @Override
        public boolean threeValued() {
            return true;
        }
    }
}
