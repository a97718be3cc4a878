package org.openhab.automation.trellis.language.internal.syntax;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.text.Suggestions;

/** Parses PUCEP's query. The clauses after the pattern may come in any order. */
public final class QueryParser {
    private static final List<String> CLAUSES =
            List.of("WHERE", "WITHIN", "GROUP", "HAVING", "RETURN", "STRATEGY", "CONSUME");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_-]*");
    private static final Pattern TYPE = Pattern.compile(NAME.pattern() + "(?:\\.\\w+)?");
    private static final Pattern GROUP = Pattern.compile("[\"“][^\"“”]+[\"”]|[^\\s\"“]+");
    private static final Pattern QUANTIFIER = Pattern.compile("[+*?]|\\{[^{}()]*}");
    private static final Pattern RANGE = Pattern.compile("\\{\\s*(\\d{1,9})\\s*(,\\s*(\\d{1,9})?\\s*)?}");
    private static final Pattern WINDOW_WORD = Pattern.compile("\\S+");

    private final Cursor cursor;
    private final ExpressionParser expressions;
    private final List<Fragment> groupBy = new ArrayList<>();
    private final List<QuerySyntax.Returned> returned = new ArrayList<>();
    private Optional<Syntax> where = Optional.empty();
    private Optional<Syntax> having = Optional.empty();
    private Optional<Fragment> within = Optional.empty();
    private Optional<QuerySyntax.Strategy> strategy = Optional.empty();
    private boolean returnAll;
    private boolean consume;

    /** How many instances a step takes. */
    private record Range(int least, int most) {}

    private QueryParser(Fragment text, ZoneId timezone) {
        cursor = new Cursor(text);
        expressions = new ExpressionParser(cursor, timezone);
    }

    public static QuerySyntax parse(Fragment text, ZoneId timezone) {
        return new QueryParser(text, timezone).query();
    }

    private QuerySyntax query() {
        Optional<Fragment> from = cursor.acceptWord("FROM") ? Optional.of(group()) : Optional.empty();
        if (!cursor.acceptWord("EVENT")) {
            throw cursor.expected("EVENT", List.of("EVENT", "FROM", "stream"));
        }
        Fragment pattern = cursor.here();
        if (!cursor.acceptWord("SEQ") && !cursor.acceptWord("AND")) {
            throw cursor.expected("SEQ or AND", List.of("SEQ", "AND"));
        }
        cursor.expect("(", "before the steps");
        List<QuerySyntax.Step> steps = new ArrayList<>();
        do {
            if (steps.size() == Query.MAX_STEPS) {
                throw new Mistake(cursor.here(), "A pattern has more steps than the limit of " + Query.MAX_STEPS + ".");
            }
            steps.add(step());
        } while (cursor.accept(","));
        if (!cursor.accept(")")) {
            throw cursor.expected("',' or ')' after a step");
        }
        clauses();
        return new QuerySyntax(
                from, pattern, steps, where, within, groupBy, having, returned, returnAll, strategy, consume);
    }

    private Fragment group() {
        Fragment name = cursor.take(GROUP).orElseThrow(() -> cursor.expected("a group's name"));
        cursor.acceptWord("stream");
        return "\"“".indexOf(name.text().charAt(0)) < 0
                ? name
                : name.part(1, name.text().length() - 1);
    }

    private QuerySyntax.Step step() {
        Fragment start = cursor.here();
        boolean negated = cursor.accept("!");
        Fragment type = cursor.take(TYPE).orElseThrow(() -> cursor.expected("an event's name"));
        if (cursor.sees("(")) {
            throw new Mistake(type, "Patterns do not nest. Make the inner one a <ce> of its own, and name it here.");
        }
        Optional<Fragment> quantifier = cursor.take(QUANTIFIER);
        Range range = quantifier.map(QueryParser::range).orElse(new Range(1, 1));
        String sign = quantifier.map(Fragment::text).orElse("");
        boolean kleene = !sign.isEmpty() && !sign.equals("?");
        Fragment variable = cursor.take(Cursor.WORD)
                .orElseThrow(() -> cursor.expected(
                        "a variable for the step, as in '" + type.text() + sign + (kleene ? " a[]'" : " a'")));
        boolean brackets = cursor.accept("[");
        if (brackets) {
            cursor.expect("]", "after '['");
        }
        if (negated && (quantifier.isPresent() || brackets)) {
            throw new Mistake(
                    cursor.since(start),
                    "A negated step cannot be " + (kleene || brackets ? "a Kleene step" : "optional") + ". Write '!"
                            + type.text() + " " + variable.text() + "'.");
        }
        if (kleene != brackets) {
            throw new Mistake(cursor.since(start), bracketAdvice(type.text(), sign, variable.text()));
        }
        Query.Kind kind = negated ? Query.Kind.NEGATED : kleene ? Query.Kind.KLEENE : Query.Kind.PLAIN;
        return new QuerySyntax.Step(type, variable, kind, range.least(), range.most());
    }

    private static String bracketAdvice(String type, String quantifier, String variable) {
        return switch (quantifier) {
            case "", "+" -> "A Kleene step has both a plus and brackets: '" + type + "+ " + variable + "[]'.";
            case "?" ->
                "An optional step is one instance at most, so it has no brackets: '" + type + "? " + variable + "'.";
            default -> "A Kleene step has brackets: '" + type + quantifier + " " + variable + "[]'.";
        };
    }

    private static Range range(Fragment quantifier) {
        return switch (quantifier.text()) {
            case "?" -> new Range(0, 1);
            case "*" -> new Range(0, Query.Step.UNBOUNDED);
            case "+" -> new Range(1, Query.Step.UNBOUNDED);
            default -> counted(quantifier);
        };
    }

    private static Range counted(Fragment quantifier) {
        Matcher parts = RANGE.matcher(quantifier.text());
        if (!parts.matches()) {
            throw new Mistake(quantifier, "Write a number of instances as {3}, {2,4} or {3,}.");
        }
        int least = Integer.parseInt(parts.group(1));
        int most = parts.group(3) == null ? least : Integer.parseInt(parts.group(3));
        boolean open = parts.group(2) != null && parts.group(3) == null;
        if (most < least) {
            throw new Mistake(quantifier, "The smaller number comes first: {" + most + "," + least + "}.");
        }
        if (most > Limits.REPEATS) {
            throw new Mistake(quantifier, "This number of instances is over the limit of " + Limits.REPEATS + ".");
        }
        if (most == 0 && !open) {
            throw new Mistake(quantifier, "This step would take no instance. To forbid one, negate the step with '!'.");
        }
        return new Range(least, open ? Query.Step.UNBOUNDED : most);
    }

    private void clauses() {
        Set<String> seen = new HashSet<>();
        while (!cursor.atEnd()) {
            Fragment word = cursor.here();
            String clause = word.text().toUpperCase(Locale.ROOT);
            if (!CLAUSES.contains(clause)) {
                throw cursor.expected("WHERE, WITHIN, GROUP BY, HAVING, RETURN, STRATEGY or CONSUME", CLAUSES);
            }
            if (!seen.add(clause)) {
                throw new Mistake(word, "A query has only one " + clause + " clause.");
            }
            cursor.pass(word);
            switch (clause) {
                case "WHERE" -> where = Optional.of(expressions.expression());
                case "WITHIN" -> within = Optional.of(window());
                case "GROUP" -> groupBy();
                case "HAVING" -> having = Optional.of(expressions.expression());
                case "STRATEGY" -> strategy = Optional.of(strategy());
                case "CONSUME" -> consume = true;
                default -> returned();
            }
        }
    }

    private QuerySyntax.Strategy strategy() {
        Fragment word = cursor.here();
        for (Query.Strategy known : Query.Strategy.values()) {
            if (cursor.acceptWord(known.name())) {
                return new QuerySyntax.Strategy(word, known);
            }
        }
        throw cursor.expected("any, next or strict after STRATEGY", List.of("any", "next", "strict"));
    }

    /** Takes the words up to the next clause, or to one that looks like a misspelt clause. */
    private Fragment window() {
        Fragment start = cursor.here();
        if (cursor.atEnd() || startsClause(start.text())) {
            throw cursor.expected("a window, such as '10 minutes' or '20 events'");
        }
        do {
            cursor.take(WINDOW_WORD);
        } while (!cursor.atEnd() && !startsClause(cursor.here().text()));
        return cursor.since(start);
    }

    private static boolean startsClause(String word) {
        return CLAUSES.contains(word) || Suggestions.nearest(word, CLAUSES).isPresent();
    }

    private void groupBy() {
        if (!cursor.acceptWord("BY")) {
            throw cursor.expected("BY after GROUP");
        }
        do {
            Fragment name = cursor.take(Cursor.WORD).orElseThrow(() -> cursor.expected("an attribute's name"));
            if (cursor.sees(".")) {
                throw new Mistake(
                        name,
                        "GROUP BY takes an attribute of all the steps, with no variable before it, as in 'GROUP BY zone'.");
            }
            groupBy.add(name);
        } while (cursor.accept(","));
    }

    private void returned() {
        do {
            if (cursor.accept("*")) {
                returnAll = true;
                continue;
            }
            Syntax expression = expressions.expression();
            if (!cursor.acceptWord("AS")) {
                throw cursor.expected("AS and a name for " + expression.place().quoted());
            }
            returned.add(new QuerySyntax.Returned(
                    expression, cursor.take(Cursor.WORD).orElseThrow(() -> cursor.expected("a name after AS"))));
        } while (cursor.accept(","));
    }
}
