package org.openhab.automation.trellis.engine.instance;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.value.Value;

/** Names the operands of a condition in a grower's words: "the Hot reading of Air at 12:00", "the average of Dry". */
final class Terms {
    /** A calculation with more parts is named by its first inputs. */
    private static final int MOST_PARTS = 20;

    private static final int MOST_INPUTS = 4;
    private static final Map<String, String> AGGREGATES = Map.of(
            "avg", "the average of ",
            "min", "the lowest of ",
            "max", "the highest of ",
            "sum", "the sum of ",
            "count", "the number of ",
            "first", "the first of ",
            "last", "the last of ");

    /** Each {@code %s} is an operand, or all of them if there is one. */
    private static final Map<String, String> FUNCTIONS = Map.ofEntries(
            Map.entry("distance", "the distance between %s"),
            Map.entry("size", "the size of %s"),
            Map.entry("duration", "the length of %s"),
            Map.entry("continue", "the time from the first to the last of %s"),
            Map.entry("intervalcontinue", "the time from the first to the last of %s"),
            Map.entry("intervalunion", "the times of %s"),
            Map.entry("intervalintersection", "the time that %s share"),
            Map.entry("areaintersection", "the area that %s share"),
            Map.entry("areaunion", "the area of %s together"),
            Map.entry("circle", "the circle round %s"),
            Map.entry("areacircle", "the circle round %s"),
            Map.entry("hull", "the outline round %s"),
            Map.entry("polygon", "the outline round %s"),
            Map.entry("areapolygon", "the outline round %s"));

    private final Scope scope;
    private final Surroundings surroundings;
    private final List<String> members;
    private final long now;

    /** @param members what to call each member of the rule */
    Terms(Scope scope, Surroundings surroundings, List<String> members, long now) {
        this.scope = scope;
        this.surroundings = surroundings;
        this.members = members;
        this.now = now;
    }

    String of(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return shown(constant.value());
        } else if (expr instanceof Expr.Attribute attribute) {
            return attribute(attribute);
        } else if (expr instanceof Expr.Aggregate aggregate) {
            String name = aggregate.aggregation().name().toLowerCase(Locale.ROOT);
            return AGGREGATES.getOrDefault(name, "the " + name + " of ") + members.get(aggregate.member());
        } else if (expr instanceof Expr.Each each) {
            return member(each.member());
        } else if (expr instanceof Expr.Call call) {
            return call.parts().count() > MOST_PARTS
                    ? "the result from " + Wording.list(inputs(call))
                    : call(call.operator().name(), call.operands());
        } else if (expr instanceof Expr.ZoneArea zone) {
            return "the zone " + shown(zone.name().evaluate(scope));
        } else if (expr instanceof Input input) {
            return input.text();
        }
        return expr instanceof Expr.Confidence ? "its confidence" : "the condition";
    }

    private List<String> inputs(Expr expr) {
        return expr.parts()
                .filter(part -> part instanceof Expr.Attribute || part instanceof Input)
                .map(this::of)
                .distinct()
                .limit(MOST_INPUTS)
                .toList();
    }

    private String attribute(Expr.Attribute attribute) {
        String name = attribute.field().name();
        if (attribute.member() == Scope.SELF) {
            return "its " + name;
        }
        Instance instance = instance(attribute.member(), attribute.previous());
        String owner = instance == null ? members.get(attribute.member()) : label(instance);
        return switch (attribute.field().kind()) {
            case VALUE -> instance == null || instance.sources().size() != 1 ? owner : source(instance);
            case TIME, INTERVAL, POSITION, AREA -> owner;
            default -> "the " + name + " of " + owner;
        };
    }

    private String call(String name, List<Expr> operands) {
        if (name.equals("timeofday")) {
            return "the time of day";
        }
        if (FUNCTIONS.containsKey(name)) {
            return FUNCTIONS
                    .get(name)
                    .formatted(Wording.list(operands.stream().map(this::of).toList()));
        }
        if (Character.isLetter(name.charAt(0))) {
            return operands.stream().map(this::of).collect(Collectors.joining(", ", name + "(", ")"));
        }
        List<String> parts = operands.stream()
                .map(operand -> isArithmetic(operand) ? "(" + of(operand) + ")" : of(operand))
                .toList();
        return parts.size() == 1 ? name + parts.get(0) : String.join(" " + name + " ", parts);
    }

    private static boolean isArithmetic(Expr expr) {
        return expr instanceof Expr.Call call
                && !Character.isLetter(call.operator().name().charAt(0));
    }

    String member(int member) {
        return members.get(member);
    }

    /** The one instance that a member means here; null if it has none or several. */
    @Nullable
    Instance instance(int member, boolean previous) {
        return scope instanceof MemberScope own ? own.only(member, previous) : null;
    }

    /** "Hot (Air at 12:00)". */
    private String label(Instance instance) {
        return instance.sources().size() == 1 && instance instanceof AtomInstance
                ? instance.id() + " (" + source(instance) + ")"
                : instance.id() + " at " + time(instance.time());
    }

    private String source(Instance instance) {
        return instance.sources().get(0) + " at " + time(instance.time());
    }

    /** "Sprinkler went OFF at 11:50", "Air read 31 °C at 11:50" or "TooHot at 11:50". */
    String happening(Instance instance) {
        Value value = instance.attribute(Field.VALUE);
        if (!(instance instanceof AtomInstance) || instance.sources().size() != 1 || value instanceof Value.Missing) {
            return instance.id() + " at " + time(instance.time());
        }
        return instance.sources().get(0) + (value instanceof Value.Text ? " went " : " read ") + shown(value) + " at "
                + time(instance.time());
    }

    String shown(Value value) {
        return Wording.value(value, surroundings, now);
    }

    String time(long time) {
        return Wording.time(time, surroundings, now);
    }
}
