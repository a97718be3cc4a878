package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.plan.Body;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Contradictions;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.language.text.Vocabulary;

/** Reads one {@code <ce>}: its body, then what it sets, its lineage settings and its actions. */
final class EventReader {
    private final Workspace workspace;
    private final Problems problems;
    private final Node node;
    private final Draft draft;

    private EventReader(Workspace workspace, Node node) {
        this.workspace = workspace;
        this.problems = workspace.problems();
        this.node = node;
        this.draft = new Draft(workspace);
    }

    /** Nothing if its body cannot be read. */
    static Optional<ComplexEvent> read(Dependencies.Entry entry, Workspace workspace, ActionReader actions) {
        String fingerprint = workspace.catalog().fingerprint(entry);
        EventReader reader = new EventReader(workspace, entry.node());
        Optional<Body> body = reader.body();
        if (body.isEmpty()) {
            actions.read(entry.node(), new ActionReader.Rule(entry.id().text(), List.of(), null, Profile.FAULTY));
        }
        return body.map(known -> reader.event(entry.id().text(), known, fingerprint, actions));
    }

    private Optional<Body> body() {
        List<Node> bodies = node.children().stream()
                .filter(child -> Set.of("eventset", "query", "state").contains(child.name()))
                .toList();
        if (bodies.size() != 1) {
            problems.error(
                    (bodies.isEmpty() ? node : bodies.get(1)).tag(),
                    "A <ce> needs exactly one of <eventset>, <query> and <state>.");
            return Optional.empty();
        }
        Node body = bodies.get(0);
        List<Fragment> groupBy = node.child("groupby")
                .flatMap(list -> problems.attempt(list::text))
                .map(Scalars::list)
                .orElse(List.of());
        if (body.name().equals("eventset")) {
            return Optional.of(new EventSetReader(workspace, draft).read(body, node.child("judgefunction"), groupBy));
        }
        node.child("judgefunction")
                .ifPresent(
                        judge -> problems.error(
                                judge.tag(),
                                "A <judgefunction> goes with an <eventset>. A query has WHERE, and a state takes its conditions from its atoms."));
        if (body.name().equals("state")) {
            return Optional.of(new StateReader(workspace, draft).read(node, body, groupBy));
        }
        return workspace.parses().query(body).map(query -> new QueryReader(workspace, draft).read(query, groupBy));
    }

    private ComplexEvent event(String id, Body body, String fingerprint, ActionReader actions) {
        construct();
        Optional<Node> lineage = node.child("lineage");
        double epsilon = problems.read(lineage.flatMap(settings -> settings.attribute("epsilon")), Scalars::probability)
                .orElse(0.0);
        double prune = problems.read(
                        lineage.flatMap(settings -> settings.attribute("prune")), text -> prune(text, body))
                .orElse(0.0);
        if (body instanceof State) {
            lineage.ifPresent(unused ->
                    problems.warn(unused.tag(), "<lineage> has no effect on a state, whose lineage is summarised."));
        }
        Profile profile = draft.profile();
        ComplexEvent event = new ComplexEvent(
                id,
                draft.groupBy(),
                body,
                draft.assignments(),
                epsilon,
                prune,
                actions.read(node, new ActionReader.Rule(id, draft.groupBy(), body, profile)),
                fingerprint);
        workspace.catalog().add(event, profile);
        return event;
    }

    private void construct() {
        Ids ids = new Ids("attribute", problems);
        List<Fragment> declared = new ArrayList<>();
        for (Node attr : node.children("otherattrs", "attr")) {
            problems.attempt(attr::text).filter(ids::add).ifPresent(name -> {
                declared.add(name);
                attr.attribute("expr")
                        .ifPresent(text -> draft.assign(
                                name, workspace.parses().expression(text), draft.environment(Clause.CONSTRUCT)));
            });
        }
        List<String> settable = new ArrayList<>(Vocabulary.element("attr").values());
        declared.forEach(name -> settable.add(name.text()));
        for (Node cfunc : node.children("constructorfunction", "cfunc")) {
            problems.attempt(() -> cfunc.requiredChild("attr").text()).ifPresent(name -> {
                if (Field.of(name.text()).kind() == Field.Kind.OTHER
                        && declared.stream().noneMatch(own -> own.text().equals(name.text()))) {
                    String hint = Suggestions.hint(name.text(), settable);
                    problems.error(
                            name,
                            "The event has no attribute " + name.quoted() + "."
                                    + (hint.isEmpty() ? " Declare it in <otherattrs>." : hint));
                }
                Functions functions = new Functions(workspace, cfunc, draft.environment(Clause.CONSTRUCT));
                draft.assign(name, functions.syntax(), functions.environment());
            });
        }
        for (Fragment name : declared) {
            if (!draft.has(Field.of(name.text()))) {
                problems.warn(name, "Nothing sets " + name.quoted() + ", so it is always missing.");
                draft.declare(name);
            }
        }
    }

    private static double prune(Fragment text, Body body) {
        if (!text.text().equalsIgnoreCase("having")) {
            return Scalars.probability(text);
        }
        Condition having = body instanceof Query query ? query.having() : null;
        return Stream.ofNullable(having)
                .flatMap(condition -> Contradictions.conjuncts(condition.expr()).stream())
                .flatMap(part -> Contradictions.withConstant(part).stream())
                .filter(compare -> compare.left() instanceof Expr.Confidence
                        && (compare.comparison() == Comparison.GREATER
                                || compare.comparison() == Comparison.GREATER_OR_EQUAL))
                .flatMap(compare -> ((Expr.Constant) compare.right()).value() instanceof Value.Quantity threshold
                        ? Stream.of(Math.max(0, Math.min(1, threshold.amount())))
                        : Stream.<Double>empty())
                .max(Comparator.naturalOrder())
                .orElseThrow(() -> new Mistake(
                        text, "prune=\"having\" needs a query with a threshold such as HAVING CONF(*) > 0.7."));
    }
}
