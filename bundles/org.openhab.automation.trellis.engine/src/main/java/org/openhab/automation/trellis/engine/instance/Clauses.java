package org.openhab.automation.trellis.engine.instance;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.value.Value;

/** Says how a condition stands, as facts that are true: "Air is 27.5 °C, not above 28 °C". */
final class Clauses {
    private static final int MOST_FACTS = 4;

    /** The relations that put their second operand after their first. */
    private static final Set<String> SUCCESSIONS = Set.of("after", "follow", "follow_separate");

    /** What each relation says of its first operand and its second. */
    private static final Map<String, String> RELATIONS = Map.ofEntries(
            Map.entry("sync", "at the same time as"),
            Map.entry("after", "before"),
            Map.entry("follow", "before"),
            Map.entry("follow_separate", "before"),
            Map.entry("follow_overlap", "overlapping the start of"),
            Map.entry("follow_tangency", "directly before"),
            Map.entry("in", "during"),
            Map.entry("in_begin", "at the start of"),
            Map.entry("in_end", "at the end of"),
            Map.entry("in_both", "just as long as"),
            Map.entry("in_none", "in the midst of"),
            Map.entry("same", "in the same place as"),
            Map.entry("split", "apart from"),
            Map.entry("disjoint", "apart from"),
            Map.entry("meet", "just touching"),
            Map.entry("overlap", "partly over"),
            Map.entry("equal", "the same area as"),
            Map.entry("contain", "round"),
            Map.entry("cover", "round, and at the edge of,"),
            Map.entry("inside", "inside"),
            Map.entry("coveredby", "inside, and at the edge of,"),
            Map.entry("within", "within"),
            Map.entry("intersects", "touching"));

    private final Scope scope;
    private final Terms terms;

    Clauses(Scope scope, Terms terms) {
        this.scope = scope;
        this.terms = terms;
    }

    /** The parts of the condition that decide it. */
    String of(Expr condition) {
        List<String> facts = facts(condition).distinct().limit(MOST_FACTS + 1).toList();
        return String.join("; ", facts.subList(0, Math.min(facts.size(), MOST_FACTS)))
                + (facts.size() > MOST_FACTS ? "; and so on" : "");
    }

    private Stream<String> facts(Expr expr) {
        if (expr instanceof Expr.Not not) {
            return facts(not.operand());
        }
        Value outcome = expr.evaluate(scope);
        if (expr instanceof Expr.And || expr instanceof Expr.Or) {
            return expr.operands().stream()
                    .filter(operand -> operand.evaluate(scope).equals(outcome) || outcome instanceof Value.Missing)
                    .flatMap(this::facts);
        }
        return Stream.of(fact(expr, expr.test(scope)));
    }

    private String fact(Expr expr, boolean holds) {
        String is = holds ? " is " : " is not ";
        if (expr instanceof Expr.Compare compare) {
            return comparison(compare, holds);
        } else if (expr instanceof Expr.Holds state) {
            return state.state() + is + "raised";
        } else if (expr instanceof Input.Raised state) {
            return state.state() + is + "raised";
        } else if (expr instanceof Expr.Call call) {
            return relation(call, holds);
        }
        return standing(expr);
    }

    private String comparison(Expr.Compare compare, boolean holds) {
        Value right = compare.right().evaluate(scope);
        if (compare.left().evaluate(scope) instanceof Value.Missing || right instanceof Value.Missing) {
            return standing(right instanceof Value.Missing ? compare.right() : compare.left());
        }
        boolean isChance = compare.left() instanceof Expr.Confidence || compare.left() instanceof Input.ChanceOf;
        String bound = compare.right() instanceof Expr.Constant
                ? shown(right, isChance)
                : terms.of(compare.right()) + " (" + shown(right, isChance) + ")";
        boolean equality = compare.comparison() == Comparison.EQUAL || compare.comparison() == Comparison.NOT_EQUAL;
        boolean equal = holds == (compare.comparison() == Comparison.EQUAL);
        Value left = inUnitOf(right, compare.left().evaluate(scope));
        String subject = terms.of(compare.left()) + " is " + shown(left, isChance);
        if (equality) {
            return !equal
                    ? subject + ", not " + bound
                    : compare.right() instanceof Expr.Constant
                            ? subject
                            : subject + ", the same as " + terms.of(compare.right());
        }
        String relation = holds ? words(compare.comparison()) : denial(compare.comparison());
        // Rounding must not leave "28 °C, above 28 °C".
        boolean strict = relation.equals("above") || relation.equals("below");
        return strict && shown(left, isChance).equals(shown(right, isChance))
                ? terms.of(compare.left()) + " is just " + relation + " " + bound
                : subject + ", " + relation + " " + bound;
    }

    /** A reader can compare two numbers only if they are in one unit. */
    private static Value inUnitOf(Value bound, Value value) {
        return value instanceof Value.Quantity own
                        && bound instanceof Value.Quantity other
                        && !own.unit().isBare()
                        && !other.unit().isBare()
                        && own.unit().convertsTo(other.unit())
                ? new Value.Quantity(own.unit().convert(own.amount(), other.unit()), other.unit())
                : value;
    }

    private static String denial(Comparison comparison) {
        return switch (comparison) {
            case LESS_OR_EQUAL -> "above";
            case GREATER_OR_EQUAL -> "below";
            default -> "not " + words(comparison);
        };
    }

    static String words(Comparison comparison) {
        return switch (comparison) {
            case EQUAL -> "equal to";
            case NOT_EQUAL -> "other than";
            case LESS -> "below";
            case LESS_OR_EQUAL -> "at most";
            case GREATER -> "above";
            case GREATER_OR_EQUAL -> "at least";
        };
    }

    private String shown(Value value, boolean isChance) {
        return isChance
                        && value instanceof Value.Quantity chance
                        && chance.unit().isBare()
                ? Wording.probability(chance.amount())
                : terms.shown(value);
    }

    private String relation(Expr.Call call, boolean holds) {
        String name = call.operator().name();
        List<Expr> operands = call.operands();
        String is = holds ? " is " : " is not ";
        if (name.equals("daylight")) {
            return holds ? "it is daylight" : "it is dark";
        } else if (name.equals("missing")) {
            return standing(operands.get(0)) + (holds ? "" : ", not missing");
        } else if (name.equals("between")) {
            return standing(operands.get(0)) + (holds ? ", between " : ", not between ") + terms.of(operands.get(1))
                    + " and " + terms.of(operands.get(2));
        } else if (name.equals("contain")) {
            return terms.of(operands.get(1)) + is + "inside " + terms.of(operands.get(0));
        }
        String absence = !holds && SUCCESSIONS.contains(name) ? nothingSince(operands.get(0), operands.get(1)) : null;
        if (absence != null) {
            return absence;
        }
        return RELATIONS.containsKey(name)
                ? terms.of(operands.get(0)) + is + RELATIONS.get(name) + " " + terms.of(operands.get(1))
                : terms.of(call) + is + "true";
    }

    /** "no Dry reading has come since Sprinkler went OFF at 11:50", if that is why one does not follow the other. */
    private @Nullable String nothingSince(Expr earlier, Expr later) {
        Instance last = earlier.parts()
                .flatMap(part -> part instanceof Expr.Attribute read && read.member() != Scope.SELF
                        ? Stream.ofNullable(terms.instance(read.member(), read.previous()))
                        : Stream.<Instance>empty())
                .max(Comparator.comparingLong(Instance::time))
                .orElse(null);
        Instance awaited = later instanceof Expr.Attribute read && read.member() != Scope.SELF
                ? terms.instance(read.member(), read.previous())
                : null;
        if (last == null || awaited == null || awaited.time() > last.time()) {
            return null;
        }
        return "no " + awaited.id() + (awaited instanceof AtomInstance ? " reading" : "") + " has come since "
                + terms.happening(last);
    }

    private String standing(Expr expr) {
        return terms.of(expr) + " is " + terms.shown(expr.evaluate(scope));
    }
}
