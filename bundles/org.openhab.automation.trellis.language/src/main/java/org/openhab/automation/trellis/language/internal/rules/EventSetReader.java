package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.expression.Aggregation;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventSet;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Contradictions;
import org.openhab.automation.trellis.language.internal.check.Member;
import org.openhab.automation.trellis.language.internal.check.Typed;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Durations;

/** Reads an {@code <eventset>} and its {@code <judgefunction>}. */
final class EventSetReader {
    private static final Pattern SINCE = Pattern.compile("(?is)^since\\s+(.*)");

    private final Workspace workspace;
    private final Problems problems;
    private final Draft draft;
    private final List<EventSet.Member> queues = new ArrayList<>();

    EventSetReader(Workspace workspace, Draft draft) {
        this.workspace = workspace;
        this.problems = workspace.problems();
        this.draft = draft;
    }

    EventSet read(Node eventSet, Optional<Node> judge, List<Fragment> groupBy) {
        List<Node> events = eventSet.children();
        if (events.isEmpty() || events.size() > Limits.MEMBERS) {
            problems.error(
                    eventSet.tag(),
                    "An <eventset> has from 1 to " + Limits.MEMBERS + " <event> elements, and this has " + events.size()
                            + ".");
        }
        events.stream().limit(Limits.MEMBERS).forEach(event -> problems.attempt(() -> queue(event))
                .ifPresent(queues::add));
        draft.group(groupBy);
        boolean disjunction = problems.read(judge.flatMap(node -> node.attribute("logic")), text -> Scalars.choice(
                                text, List.of("conjunction", "disjunction"))
                        .equals("disjunction"))
                .orElse(false);
        List<Node> functions = judge.map(Node::children).orElse(List.of());
        if (disjunction && functions.isEmpty()) {
            problems.error(judge.orElseThrow().tag(), "A disjunction needs at least one <jfunc>, such as occurred(A).");
        }
        return new EventSet(List.copyOf(queues), disjunction, conditions(functions, disjunction));
    }

    private EventSet.Member queue(Node event) {
        Node evn = event.requiredChild("evn");
        EventType type = workspace.catalog().type(evn.text());
        Fragment name = evn.attribute("as").or(() -> event.attribute("as")).orElse(evn.content());
        if (queues.stream().anyMatch(other -> other.name().equals(name.text()))) {
            problems.error(
                    name,
                    "Another member is called " + name.quoted() + ". Give one of them its own name with as=\"…\".");
        }
        EventSet.Use use = strategy(event, "usestrategy", EventSet.Use.values()).orElse(EventSet.Use.RECENT);
        EventSet.Consume consume =
                strategy(event, "consumestrategy", EventSet.Consume.values()).orElse(EventSet.Consume.REMOVE_ALL);
        boolean cumulative = use == EventSet.Use.CUMULATIVE;
        Member member = draft.addMember(name.text(), cumulative ? Member.Role.CUMULATIVE : Member.Role.SINGLE, type);

        Optional<Fragment> window = event.child("timewindow").map(Node::content);
        Optional<Fragment> since =
                window.flatMap(text -> text.find(SINCE).stream().findFirst());
        long length = problems.read(event.child("lengthwindow").map(Node::content), text -> (long) Scalars.count(text))
                .orElse(window.isPresent() || event.child("lengthwindow").isPresent() ? EventSet.UNLIMITED : 1);
        Optional<Node> atLeast = event.child("atleast");
        int least = problems.read(atLeast.map(Node::content), Scalars::count).orElse(1);
        if (atLeast.isPresent() && !cumulative) {
            problems.error(atLeast.get().tag(), "<atleast> needs <usestrategy>cumulative</usestrategy>.");
        } else if (least > length) {
            problems.warn(
                    atLeast.orElseThrow().content(),
                    "This can never hold: the queue keeps only " + length + ". Give it a longer window.");
        } else if (cumulative && window.isEmpty() && event.child("lengthwindow").isEmpty()) {
            problems.warn(
                    event.tag(),
                    "With no <timewindow> or <lengthwindow>, this cumulative member keeps only its latest instance.");
        }
        return new EventSet.Member(
                name.text(),
                type,
                use,
                consume,
                problems.read(window.filter(text -> since.isEmpty()), Scalars::duration)
                        .orElse(EventSet.UNLIMITED),
                problems.read(since, Scalars::clock).orElse(null),
                length,
                least,
                problems.read(atLeast.flatMap(node -> node.attribute("distinct")), member::field)
                        .orElse(null),
                problems.read(event.attribute("given"), Scalars::flag).orElse(false));
    }

    private <S extends Enum<S>> Optional<S> strategy(Node event, String element, S[] strategies) {
        List<String> words = Arrays.stream(strategies)
                .map(each -> each.name().replace("_", "").toLowerCase(Locale.ROOT))
                .toList();
        return problems.read(
                event.child(element).map(Node::content),
                text -> strategies[words.indexOf(Scalars.choice(text, words))]);
    }

    private List<Condition> conditions(List<Node> functions, boolean disjunction) {
        List<Condition> conditions = new ArrayList<>();
        Contradictions together = queueLengths();
        for (Node jfunc : functions) {
            Functions function = new Functions(workspace, jfunc, draft.environment(Clause.JUDGE));
            function.syntax().ifPresent(syntax -> {
                int errors = problems.errorCount();
                Expr expr = function.environment().condition(syntax);
                (disjunction ? queueLengths() : together).require(expr, syntax.place(), problems);
                if (disjunction
                        && problems.errorCount() == errors
                        && expr.parts().noneMatch(EventSetReader::mentionsMember)) {
                    problems.error(
                            syntax.place(),
                            "In a disjunction each <jfunc> must mention a member. Add one with occurred(…).");
                }
                warnOfEmptyQueue(expr, true, syntax.place());
                conditions.add(new Condition(expr, function.text(syntax)));
            });
        }
        return List.copyOf(conditions);
    }

    /**
     * Warns of a test for little or none, such as {@code sum(r.value) lt 3}, which an empty queue would pass if it were
     * judged.
     *
     * @param wanted whether the expression has to be true
     */
    private void warnOfEmptyQueue(Expr expr, boolean wanted, Fragment place) {
        if (expr instanceof Expr.And || expr instanceof Expr.Or || expr instanceof Expr.Not) {
            expr.operands().forEach(operand -> warnOfEmptyQueue(operand, wanted != expr instanceof Expr.Not, place));
        }
        Contradictions.withConstant(expr).ifPresent(compare -> {
            Value limit = ((Expr.Constant) compare.right()).value();
            if (compare.left() instanceof Expr.Aggregate total
                    && total.aggregation().of(List.of()) instanceof Value.Quantity nothing
                    && queues.get(total.member()).atLeast() == 1
                    && compare.comparison().test(nothing, limit) == wanted
                    && compare.comparison().test(new Value.Quantity(Double.MAX_VALUE, Unit.NONE), limit) != wanted) {
                EventSet.Member queue = queues.get(total.member());
                problems.warn(
                        place,
                        "An empty queue is not judged, so this never holds while no " + queue.type()
                                + " has come. A range counts as 0 then: test "
                                + total.aggregation().name().toLowerCase(Locale.ROOT) + "(" + queue.type() + "["
                                + range(queue)
                                + "]) in a <state on=\"…\">.");
            }
        });
    }

    /** The range that is most like the queue's window. */
    private static String range(EventSet.Member queue) {
        if (queue.since() != null) {
            return "since " + queue.since();
        }
        return queue.timeWindow() == EventSet.UNLIMITED ? "24 hours" : Durations.format(queue.timeWindow());
    }

    private static boolean mentionsMember(Expr part) {
        return part instanceof Expr.Occurred
                || part.equals(Typed.FAULTY.expr())
                || (part instanceof Expr.Attribute attribute && attribute.member() != Scope.SELF);
    }

    private Contradictions queueLengths() {
        Contradictions known = new Contradictions();
        for (int i = 0; i < queues.size(); i++) {
            EventSet.Member queue = queues.get(i);
            Expr count = new Expr.Aggregate(Aggregation.COUNT, i, new Expr.Attribute(i, false, Field.of("t")));
            known.given(
                    count,
                    Comparison.LESS_OR_EQUAL,
                    new Value.Quantity(queue.lengthWindow(), Unit.NONE),
                    "the queue of " + queue.name() + " keeps only " + queue.lengthWindow());
        }
        return known;
    }
}
