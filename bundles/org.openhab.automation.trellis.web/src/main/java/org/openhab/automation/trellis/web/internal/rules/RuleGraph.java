package org.openhab.automation.trellis.web.internal.rules;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.engine.plan.Action;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Body;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** A plan as a graph: from sources through atoms, values and complex events to the Items that they drive. */
public final class RuleGraph {
    private static final int NAMED_SOURCES = 3;

    private final Map<String, Vertex> vertices = new LinkedHashMap<>();

    /**
     * One box of the graph.
     *
     * @param key unique, although an Item and an event may share a name
     * @param inputs the keys of what feeds it
     */
    public record Vertex(String key, String name, String kind, String detail, Set<String> inputs) {}

    private RuleGraph() {}

    /** Empty for a rule set that is not running. */
    public static Collection<Vertex> of(RuleRuntime runtime, Request request) {
        Plan plan = runtime.plans().get(Requests.parameter(request, "id"));
        RuleGraph graph = new RuleGraph();
        if (plan != null) {
            plan.atoms().stream().filter(atom -> !atom.id().startsWith("!")).forEach(graph::addAtom);
            plan.values().stream().filter(NamedValue::listed).forEach(graph::addValue);
            plan.events().forEach(graph::addRule);
        }
        graph.vertices.values().forEach(vertex -> vertex.inputs()
                .removeIf(key -> key.equals(vertex.key()) || !graph.vertices.containsKey(key)));
        return graph.vertices.values();
    }

    private void addAtom(Atom atom) {
        Set<String> inputs = add(eventKey(atom.id()), atom.id(), "atom", cause(atom.cause()));
        if (atom.items().size() > NAMED_SOURCES) {
            String first = String.join(", ", atom.items().subList(0, NAMED_SOURCES));
            add("items:" + atom.id(), atom.items().size() + " Items", "source", first + ", …");
            inputs.add("items:" + atom.id());
        } else {
            atom.items().forEach(item -> inputs.add(source(item, "Item")));
        }
        atom.groups().forEach(group -> inputs.add(source(group, "group")));
        atom.events().forEach(type -> inputs.add(eventKey(type.id())));
    }

    private void addValue(NamedValue value) {
        Set<String> inputs =
                add(eventKey(value.id()), value.id(), "value", value.formula().text());
        addInputs(Input.in(Stream.of(value.formula().expr())), inputs);
        if (value.item() != null) {
            add("action:" + value.item(), value.item(), "action", "update").add(eventKey(value.id()));
        }
    }

    private void addInputs(List<Input> read, Set<String> keys) {
        for (Input input : read) {
            if (input instanceof Input.Item item) {
                keys.add(source(item.source(), "Item"));
            } else if (input instanceof Input.Over over) {
                Series series = over.series();
                keys.add(
                        series.of() == Series.Of.READINGS
                                ? source(series.name(), series.text())
                                : eventKey(series.name()));
            } else if (input instanceof Input.ChanceOf chance) {
                keys.add(eventKey(chance.state()));
            } else if (!(input instanceof Input.Now)) {
                keys.add(eventKey(input.text()));
            }
        }
    }

    private void addRule(ComplexEvent rule) {
        Set<String> inputs = add(eventKey(rule.id()), rule.id(), "rule", kind(rule.body()));
        rule.body().memberTypes().forEach(type -> inputs.add(eventKey(type.id())));
        rule.heldStates().forEach(state -> inputs.add(eventKey(state)));
        addInputs(rule.inputs(), inputs);
        for (Action action : rule.actions()) {
            String sent = action.command() != null
                    ? "command " + action.command()
                    : action.update() != null ? "update" : "set";
            add("action:" + action.item(), action.item(), "action", sent).add(eventKey(rule.id()));
        }
    }

    private String source(String name, String detail) {
        add("source:" + name, name, "source", detail);
        return "source:" + name;
    }

    private Set<String> add(String key, String name, String kind, String detail) {
        return vertices.computeIfAbsent(key, unused -> new Vertex(key, name, kind, detail, new LinkedHashSet<>()))
                .inputs();
    }

    /** A state's {@code !Humid} shares the box of {@code Humid}. */
    private static String eventKey(String id) {
        return "event:" + (id.startsWith("!") ? id.substring(1) : id);
    }

    private static String cause(Atom.Cause cause) {
        if (cause instanceof Atom.When when) {
            return when.condition() == null ? "every reading" : when.condition().text();
        }
        return cause instanceof Atom.Silent ? "silence" : "clock";
    }

    private static String kind(Body body) {
        if (body instanceof Query query) {
            return query.ordered() ? "sequence" : "all, in any order";
        }
        return body instanceof State ? "state" : "queues";
    }
}
