package org.openhab.automation.trellis.language.internal.syntax;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;

/**
 * Parses an expression. From loosest to tightest: {@code or}, {@code and}, {@code not}, comparisons and {@code has},
 * {@code + -}, {@code * /}, a leading minus, {@code ^}, and {@code .attribute}.
 */
public final class ExpressionParser {
    private static final Pattern COMPARISON =
            Pattern.compile("==|!=|<>|<=|>=|[=≠<≤>≥⩽⩾]|(?i:lt|le|gt|ge)(?![\\p{L}\\p{N}_])");
    private static final Pattern REVERSED = Pattern.compile("=\\s*[<>]");
    private static final Pattern SUM = Pattern.compile("[-+−–]");
    private static final Pattern PRODUCT = Pattern.compile("[*/×÷]");
    private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^{}]*}");
    private static final Pattern INDEX = Pattern.compile("\\[[^\\[\\]]*]");

    private static final Pattern CLEARED_RANGE = Pattern.compile("\\.cleared(?=" + INDEX.pattern() + ")");

    private final Cursor cursor;
    private final Literals literals;
    private final Map<Syntax, Integer> heights = new IdentityHashMap<>();
    private int nesting;
    private int operandCount;

    ExpressionParser(Cursor cursor, ZoneId timezone) {
        this.cursor = cursor;
        this.literals = new Literals(cursor, timezone);
    }

    /** @param timezone that of times without an offset */
    public static Syntax parse(Fragment text, ZoneId timezone) {
        Cursor cursor = new Cursor(text);
        Syntax expression = new ExpressionParser(cursor, timezone).expression();
        if (!cursor.atEnd()) {
            throw cursor.expected("an operator or the end of the expression", List.of("and", "or", "has"));
        }
        return expression;
    }

    Syntax expression() {
        return nested(() -> joined(Syntax.Connective.OR, () -> joined(Syntax.Connective.AND, this::negation)));
    }

    private Syntax joined(Syntax.Connective connective, Supplier<Syntax> operand) {
        Fragment start = cursor.here();
        List<Syntax> operands = new ArrayList<>();
        do {
            checkLength(operands.size());
            operands.add(operand.get());
        } while (cursor.acceptWord(connective.name()));
        return balanced(cursor.since(start), connective, operands);
    }

    /** Halving the operands keeps their order, and a long chain shallow. */
    private Syntax balanced(Fragment place, Syntax.Connective connective, List<Syntax> operands) {
        if (operands.size() == 1) {
            return operands.get(0);
        }
        int half = (operands.size() + 1) / 2;
        List<Syntax> halves = List.of(
                balanced(place, connective, operands.subList(0, half)),
                balanced(place, connective, operands.subList(half, operands.size())));
        return measured(new Syntax.Logic(place, connective, halves));
    }

    private void checkLength(int operandsSoFar) {
        if (operandsSoFar == Limits.OPERANDS) {
            throw new Mistake(
                    cursor.here(),
                    "This expression is chained deeper than the limit of " + Limits.OPERANDS
                            + " operands. Split it up.");
        }
    }

    private Syntax negation() {
        Fragment start = cursor.here();
        if (!cursor.acceptWord("not")) {
            return comparison();
        }
        Syntax operand = nested(this::negation);
        return measured(new Syntax.Logic(cursor.since(start), Syntax.Connective.NOT, List.of(operand)));
    }

    private Syntax comparison() {
        Fragment start = cursor.here();
        Syntax left = sum();
        if (cursor.acceptWord("has")) {
            List<Syntax> both = List.of(left, sum());
            return measured(new Syntax.Operation(cursor.since(start), "has", both));
        }
        cursor.peek(REVERSED).ifPresent(reversed -> {
            String meant = reversed.text().endsWith(">") ? "'>=' for 'at least'." : "'le' for 'at most'.";
            throw new Mistake(reversed, "There is no comparison " + reversed.quoted() + ". Write " + meant);
        });
        Optional<Fragment> sign = cursor.take(COMPARISON);
        if (sign.isEmpty()) {
            return left;
        }
        Syntax right = sum();
        if (cursor.peek(COMPARISON).isPresent()) {
            throw new Mistake(cursor.here(), "Comparisons do not chain. Join two with 'and'.");
        }
        return measured(
                new Syntax.Compare(cursor.since(start), comparisonOf(sign.get().text()), left, right));
    }

    private static Comparison comparisonOf(String sign) {
        return switch (sign.toLowerCase(Locale.ROOT)) {
            case "=", "==" -> Comparison.EQUAL;
            case "!=", "<>", "≠" -> Comparison.NOT_EQUAL;
            case "<", "lt" -> Comparison.LESS;
            case "<=", "≤", "⩽", "le" -> Comparison.LESS_OR_EQUAL;
            case ">", "gt" -> Comparison.GREATER;
            default -> Comparison.GREATER_OR_EQUAL;
        };
    }

    private Syntax sum() {
        return chain(SUM, () -> chain(PRODUCT, this::signed));
    }

    private Syntax chain(Pattern signs, Supplier<Syntax> operand) {
        Fragment start = cursor.here();
        Syntax first = operand.get();
        List<Syntax.Chain.Link> links = new ArrayList<>();
        for (Optional<Fragment> sign = cursor.take(signs); sign.isPresent(); sign = cursor.take(signs)) {
            checkLength(1 + links.size());
            Syntax next = operand.get();
            links.add(new Syntax.Chain.Link(plain(sign.get()), next, cursor.since(start)));
        }
        return links.isEmpty() ? first : measured(new Syntax.Chain(cursor.since(start), first, links));
    }

    private static String plain(Fragment sign) {
        return switch (sign.text()) {
            case "−", "–" -> "-";
            case "×" -> "*";
            case "÷" -> "/";
            default -> sign.text();
        };
    }

    private Syntax signed() {
        Optional<Fragment> sign = cursor.take(SUM);
        if (sign.isEmpty()) {
            return power();
        }
        Syntax operand = nested(this::signed);
        Fragment place = cursor.since(sign.get());
        if (plain(sign.get()).equals("+")) {
            return operand;
        }
        if (operand instanceof Syntax.Literal literal && literal.value() instanceof Value.Quantity number) {
            return new Syntax.Literal(place, new Value.Quantity(0 - number.amount(), number.unit()));
        }
        return measured(new Syntax.Operation(place, "-", List.of(operand)));
    }

    private Syntax power() {
        Fragment start = cursor.here();
        Syntax base = primary();
        while (cursor.accept(".")) {
            Fragment attribute = cursor.take(Cursor.WORD).orElseThrow(() -> cursor.expected("an attribute's name"));
            base = measured(new Syntax.Access(cursor.since(start), base, attribute));
        }
        if (!cursor.accept("^")) {
            return base;
        }
        List<Syntax> both = List.of(base, nested(this::signed));
        return measured(new Syntax.Operation(cursor.since(start), "^", both));
    }

    private Syntax primary() {
        Fragment start = cursor.here();
        if (cursor.accept("(")) {
            List<Syntax> parts = list(";", ")");
            return parts.size() == 1 ? parts.get(0) : measured(new Syntax.Tuple(cursor.since(start), false, parts));
        }
        if (cursor.accept("[")) {
            List<Syntax> parts = list(";", "]");
            return measured(new Syntax.Tuple(cursor.since(start), true, parts));
        }
        return cursor.take(VARIABLE)
                .<Syntax>map(found -> new Syntax.Variable(
                        found, found.text().replaceAll("[${}]", "").strip()))
                .or(() -> literals.next().map(value -> new Syntax.Literal(cursor.since(start), value)))
                .or(() -> cursor.take(Cursor.WORD).map(this::named))
                .orElseThrow(() -> cursor.expected("a value"));
    }

    private Syntax named(Fragment word) {
        if (cursor.accept("(")) {
            Fragment first = cursor.here();
            List<Syntax> operands;
            if (cursor.accept("*")) {
                cursor.expect(")", "after '*'");
                operands = List.of(new Syntax.Star(first));
            } else {
                operands = cursor.accept(")") ? List.of() : list(",", ")");
            }
            operandCount += operands.size();
            if (operandCount > Limits.OPERANDS) {
                throw new Mistake(
                        word, "The calls here have more operands in all than the limit of " + Limits.OPERANDS + ".");
            }
            Syntax.Call call = new Syntax.Call(cursor.since(word), word, operands);
            return call.onlyName()
                    .filter(name -> call.key().equals("item"))
                    .<Syntax>flatMap(name -> cursor.take(INDEX)
                            .map(brackets -> new Syntax.Range(cursor.since(word), name, true, brackets)))
                    .orElseGet(() -> measured(call));
        }
        Optional<Fragment> cleared = cursor.take(CLEARED_RANGE);
        Fragment name = cleared.map(word::through).orElse(word);
        Optional<Fragment> brackets = cursor.take(INDEX);
        Optional<Syntax.Index> index = brackets.isEmpty() ? Optional.of(Syntax.Index.NONE) : indexOf(brackets.get());
        return index.isPresent() && cleared.isEmpty()
                ? new Syntax.Name(cursor.since(word), word.text(), index.get())
                : new Syntax.Range(cursor.since(word), name, false, brackets.orElseThrow());
    }

    private static Optional<Syntax.Index> indexOf(Fragment index) {
        return switch (index.text().replaceAll("\\s", "").toLowerCase(Locale.ROOT)) {
            case "[]" -> Optional.of(Syntax.Index.ALL);
            case "[i]" -> Optional.of(Syntax.Index.CURRENT);
            case "[i-1]", "[i−1]", "[i–1]" -> Optional.of(Syntax.Index.PREVIOUS);
            default -> Optional.empty();
        };
    }

    private List<Syntax> list(String separator, String end) {
        List<Syntax> parts = new ArrayList<>();
        do {
            parts.add(expression());
        } while (cursor.accept(separator));
        if (!cursor.accept(end)) {
            throw cursor.expected(
                    parts.size() == 1 && end.equals(")") && separator.equals(";")
                            ? "')'"
                            : "'" + separator + "' or '" + end + "'");
        }
        return parts;
    }

    /** Bounds the parser's own recursion. */
    private Syntax nested(Supplier<Syntax> inner) {
        if (++nesting > Limits.EXPRESSION_DEPTH) {
            throw tooDeep();
        }
        Syntax result = inner.get();
        nesting--;
        return result;
    }

    /** Bounds the tree's height, which a chain such as {@code a.p.x} raises with no recursion here. */
    private Syntax measured(Syntax node) {
        int height = 1
                + node.operands().stream()
                        .mapToInt(operand -> heights.getOrDefault(operand, 0))
                        .max()
                        .orElse(0);
        if (height > Limits.EXPRESSION_DEPTH) {
            throw tooDeep();
        }
        heights.put(node, height);
        return node;
    }

    private Mistake tooDeep() {
        return new Mistake(
                cursor.here(),
                "This expression is nested or chained deeper than the limit of " + Limits.EXPRESSION_DEPTH
                        + " levels. Split it up.");
    }
}
