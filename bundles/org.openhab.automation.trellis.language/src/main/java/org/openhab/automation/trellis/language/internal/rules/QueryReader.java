package org.openhab.automation.trellis.language.internal.rules;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Contradictions;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Member;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.QuerySyntax;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;

/** Checks a parsed query. */
final class QueryReader {
    private static final Query.Within DEFAULT_WINDOW =
            new Query.Within(Duration.ofHours(1).toMillis(), false);
    private static final Pattern COUNTED = Pattern.compile("(?i)^(\\S+?)\\s*+events?$");

    private final Workspace workspace;
    private final Problems problems;
    private final Draft draft;
    private final List<Query.Step> steps = new ArrayList<>();

    QueryReader(Workspace workspace, Draft draft) {
        this.workspace = workspace;
        this.problems = workspace.problems();
        this.draft = draft;
    }

    Query read(QuerySyntax query, List<Fragment> groupBy) {
        query.from().ifPresent(workspace.sources()::group);
        query.steps().forEach(step -> add(step, query.ordered()));
        draft.group(Stream.concat(groupBy.stream(), query.groupBy().stream()).toList());
        List<Condition> where =
                query.where().map(syntax -> where(syntax, query.ordered())).orElse(List.of());
        Query.Within within = problems.read(query.within(), this::window).orElse(DEFAULT_WINDOW);
        if (query.within().isEmpty()) {
            problems.warn(query.pattern(), "This pattern has no WITHIN, so its window is one hour.");
        }
        for (QuerySyntax.Returned item : query.returned()) {
            draft.assign(item.name(), Optional.of(item.expression()), draft.environment(Clause.CONSTRUCT));
        }
        Condition having = query.having().map(this::having).orElse(null);
        return new Query(
                query.from().map(Fragment::text).orElse(null),
                query.ordered(),
                List.copyOf(steps),
                where,
                within,
                having,
                query.returnAll(),
                strategy(query),
                query.consume());
    }

    private Query.Strategy strategy(QuerySyntax query) {
        query.strategy()
                .filter(strategy -> !query.ordered() && strategy.value() != Query.Strategy.ANY)
                .ifPresent(strategy -> problems.error(
                        strategy.word(),
                        "AND takes its steps in any order, so its STRATEGY can only be any. Use SEQ."));
        return query.strategy().map(QuerySyntax.Strategy::value).orElse(Query.Strategy.ANY);
    }

    private void add(QuerySyntax.Step step, boolean ordered) {
        String name = step.variable().text();
        String variable = step.kind() == Query.Kind.KLEENE ? name + "[]" : name;
        Fragment whole = step.type().through(step.variable());
        if (steps.stream().anyMatch(other -> other.variable().equals(variable))) {
            problems.error(step.variable(), "Another step is called '" + variable + "'.");
        }
        if (!ordered && step.kind() != Query.Kind.PLAIN) {
            problems.error(whole, "AND takes only plain steps. For a Kleene or negated step, use SEQ.");
        } else if (steps.isEmpty() && step.kind() == Query.Kind.NEGATED) {
            problems.error(
                    whole,
                    "A pattern cannot start with a negated step. To detect a source that says nothing, use <silent>.");
        } else if (!ordered && step.least() == 0) {
            problems.error(whole, "AND needs all of its steps. For an optional step, use SEQ.");
        } else if (step.kind() == Query.Kind.NEGATED && optionalSteps() == steps.size()) {
            problems.error(
                    whole,
                    "A negated step needs a step before it that every match has, and all of these are optional.");
        } else if (step.least() == 0 && optionalSteps() == Query.MAX_OPTIONAL_STEPS) {
            problems.error(
                    whole, "A pattern has more optional steps than the limit of " + Query.MAX_OPTIONAL_STEPS + ".");
        }
        EventType type = workspace.catalog().type(step.type());
        steps.add(new Query.Step(variable, type, step.kind(), step.least(), step.most()));
        draft.addMember(
                name,
                switch (step.kind()) {
                    case PLAIN -> Member.Role.SINGLE;
                    case KLEENE -> Member.Role.KLEENE;
                    case NEGATED -> Member.Role.NEGATED;
                },
                type);
    }

    private long optionalSteps() {
        return steps.stream().filter(step -> step.least() == 0).count();
    }

    private Query.Within window(Fragment text) {
        Optional<Fragment> count = text.find(COUNTED).stream().findFirst();
        if (count.isEmpty()) {
            return new Query.Within(Scalars.duration(text), false);
        }
        if (steps.get(steps.size() - 1).kind() == Query.Kind.NEGATED) {
            throw new Mistake(
                    text,
                    "A pattern that ends with a negated step waits for its window to close, so it needs a time, such as '10 minutes'.");
        }
        return new Query.Within(Scalars.count(count.get()), true);
    }

    private List<Condition> where(Syntax where, boolean ordered) {
        Environment environment = draft.environment(Clause.WHERE);
        Contradictions together = new Contradictions();
        List<Condition> conditions = new ArrayList<>();
        for (Syntax part : conjuncts(where)) {
            Expr expr = environment.condition(part);
            if (negatedSteps(expr) > 1) {
                problems.error(
                        part.place(),
                        "One condition can mention only one negated step. Give each its own, joined by AND.");
            }
            if (ordered && runsBackwards(expr)) {
                problems.warn(
                        part.place(),
                        "This can never hold: SEQ takes these steps in the other order. after(a, b) means that b is later.");
            }
            together.require(expr, part.place(), problems);
            conditions.add(new Condition(expr, part.place().oneLine()));
        }
        return List.copyOf(conditions);
    }

    private static List<Syntax> conjuncts(Syntax syntax) {
        return syntax instanceof Syntax.Logic logic && logic.connective() == Syntax.Connective.AND
                ? logic.operands().stream()
                        .flatMap(operand -> conjuncts(operand).stream())
                        .toList()
                : List.of(syntax);
    }

    private long negatedSteps(Expr expr) {
        return expr.parts()
                .map(part -> part instanceof Expr.Attribute attribute ? attribute.member() : Scope.SELF)
                .filter(member -> member != Scope.SELF && steps.get(member).kind() == Query.Kind.NEGATED)
                .distinct()
                .count();
    }

    /** Only of atoms that sensors feed, since a complex event can set its own time. */
    private boolean runsBackwards(Expr expr) {
        if (!(expr instanceof Expr.Call call) || !call.operator().name().equals("after")) {
            return false;
        }
        List<Integer> timed = call.operands().stream()
                .map(operand ->
                        operand instanceof Expr.Attribute time && time.field().kind() == Field.Kind.TIME
                                ? time.member()
                                : Scope.SELF)
                .filter(member -> member != Scope.SELF
                        && workspace.catalog().profile(steps.get(member).type()).instant())
                .toList();
        return timed.size() == 2 && timed.get(0) > timed.get(1);
    }

    private Condition having(Syntax syntax) {
        Expr expr = draft.environment(Clause.HAVING).condition(syntax);
        new Contradictions()
                .given(
                        new Expr.Confidence(),
                        Comparison.LESS_OR_EQUAL,
                        new Value.Quantity(1, Unit.NONE),
                        "a confidence is at most 1")
                .require(expr, syntax.place(), problems);
        return new Condition(expr, syntax.place().oneLine());
    }
}
