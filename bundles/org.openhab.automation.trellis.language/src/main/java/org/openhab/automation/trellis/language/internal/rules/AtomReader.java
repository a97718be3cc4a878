package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Comparison;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Scope;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Assignment;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.EventType;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Contradictions;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.check.Typed;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Reads one {@code <atom>} into the catalog. */
final class AtomReader {
    private static final Expr VALUE = new Expr.Attribute(Scope.SELF, false, Field.VALUE);
    private static final Set<Field.Kind> ALREADY_THERE = EnumSet.of(
            Field.Kind.VALUE, Field.Kind.PREVIOUS, Field.Kind.CHANGED, Field.Kind.ZONE, Field.Kind.CONFIDENCE);

    private final Workspace workspace;
    private final Problems problems;
    private final Node node;
    private final Set<String> items = new LinkedHashSet<>();
    private final Set<String> groups = new LinkedHashSet<>();
    private final Set<EventType> events = new LinkedHashSet<>();
    private final Map<Field, Type> attributes = new HashMap<>();
    private boolean faulty;

    private AtomReader(Workspace workspace, Node node) {
        this.workspace = workspace;
        this.problems = workspace.problems();
        this.node = node;
    }

    static void read(Dependencies.Entry entry, Workspace workspace) {
        new AtomReader(workspace, entry.node())
                .read(entry.id().text(), workspace.catalog().fingerprint(entry));
    }

    private void read(String id, String fingerprint) {
        checkForm();
        SourceTraits feed = SourceTraits.anyOf(node.children("sources").stream()
                .flatMap(sources -> sources.children().stream())
                .flatMap(source -> problems.attempt(() -> source(source)).stream())
                .toList());
        attributes.put(Field.VALUE, feed.value());
        attributes.put(Field.of("previous"), feed.value());
        attributes.put(Field.of("changed"), Type.TRUTH);
        attributes.put(Field.ZONE, Type.TEXT);
        List<Node> declared = declaredAttributes();
        declared.stream()
                .filter(attr -> attr.attribute("expr").isEmpty())
                .forEach(attr -> attributes.putIfAbsent(field(attr), Type.ANY));
        Environment environment = new Environment(workspace.globals(), Clause.ATOM, List.of(), profile(feed));
        Atom.Cause cause = problems.read(
                        node.child("every").map(Node::content), text -> (Atom.Cause) new Atom.Every(period(text)))
                .or(() -> problems.read(
                        node.child("silent").map(Node::content),
                        text -> new Atom.Silent(Scalars.positiveDuration(text))))
                .orElseGet(() -> new Atom.When(
                        node.child("when")
                                .flatMap(when -> condition(when, environment, feed))
                                .orElse(null),
                        chance()));
        List<Assignment> assignments =
                declared.stream().map(attr -> assignment(attr, environment)).toList();
        workspace
                .catalog()
                .add(
                        new Atom(
                                id,
                                List.copyOf(items),
                                List.copyOf(groups),
                                List.copyOf(events),
                                cause,
                                assignments,
                                fingerprint),
                        profile(feed));
    }

    private void checkForm() {
        List<Node> causes = Stream.of("every", "silent", "when")
                .flatMap(name -> node.child(name).stream())
                .toList();
        if (causes.size() > 1) {
            problems.error(causes.get(1).tag(), "An atom has only one of <when>, <silent> and <every>.");
        }
        Optional<Node> sources = node.child("sources");
        if (node.child("every").isPresent()) {
            sources.ifPresent(extra ->
                    problems.error(extra.tag(), "An atom with <every> comes from the clock, and has no <sources>."));
        } else if (sources.map(Node::children).orElse(List.of()).isEmpty()) {
            problems.error(
                    sources.orElse(node).tag(),
                    "An atom needs <sources> with a <src>, <group> or <evn>; or else <every>.");
        }
    }

    private @Nullable Double chance() {
        return problems.read(node.child("when").flatMap(when -> when.attribute("chance")), text -> {
                    double chance = Scalars.probability(text);
                    if (chance == 0) {
                        throw new Mistake(text, "A chance of 0 would pass every reading. Try 0.05.");
                    }
                    return chance;
                })
                .orElse(null);
    }

    private static long period(Fragment text) {
        long period = Scalars.duration(text);
        if (period < Limits.SHORTEST_PERIOD) {
            throw new Mistake(text, "<every> takes a period of at least " + Limits.SHORTEST_PERIOD + " ms.");
        }
        return period;
    }

    private SourceTraits source(Node source) {
        Fragment name = source.text();
        if (source.name().equals("evn")) {
            workspace.refuse(source, "as", "names a member of an <eventset>, not a source");
            return computedSensor(name);
        }
        if (name.text().matches("(?s).*[,;\n].*")) {
            problems.warn(name, "This is taken as one name. For several, write one <" + source.name() + "> for each.");
        }
        if (source.name().equals("group")) {
            Stream.of("id", "in", "tag")
                    .forEach(key -> workspace.refuse(source, key, "defines a group, and belongs in <sensors>"));
            groups.add(name.text());
            return workspace.sources().group(name);
        }
        items.add(name.text());
        return workspace.sources().item(name);
    }

    private SourceTraits computedSensor(Fragment name) {
        EventType type = workspace.catalog().isValue(name.text())
                ? new EventType(name.text(), false)
                : workspace.catalog().type(name);
        Profile profile = workspace.catalog().profile(type);
        events.add(type);
        faulty |= profile.faulty();
        if (workspace.catalog().isAtom(type)) {
            throw new Mistake(name, name.quoted() + " is an atom. A computed sensor is a complex event with a value.");
        }
        profile.attributes().forEach((field, known) -> attributes.merge(field, known, SourceTraits::common));
        Type value = profile.type(Field.VALUE)
                .orElseThrow(
                        () -> new Mistake(
                                name,
                                name.quoted()
                                        + " has no value, so it cannot be a sensor. Set one with a <cfunc>, or with RETURN … AS value."));
        return new SourceTraits(value, profile.placement(), false);
    }

    private List<Node> declaredAttributes() {
        Ids ids = new Ids("attribute", problems);
        List<Node> declared = new ArrayList<>();
        for (Node attr : node.children("otherattrs", "attr")) {
            if (problems.attempt(attr::text).filter(ids::add).isEmpty()) {
                continue;
            }
            Field.Kind kind = field(attr).kind();
            boolean computed = attr.attribute("expr").isPresent();
            if (kind == Field.Kind.OTHER || (kind == Field.Kind.VALUE && computed)) {
                declared.add(attr);
            } else if (computed || !ALREADY_THERE.contains(kind)) {
                problems.error(
                        attr.content(),
                        attr.content().quoted() + " is the name of a built-in attribute. Choose another.");
            }
        }
        return declared;
    }

    private static Field field(Node attr) {
        return Field.of(attr.content().text());
    }

    private Profile profile(SourceTraits feed) {
        Workspace.checkCount(attributes, node.tag());
        return new Profile(Map.copyOf(attributes), feed.placement(), events.isEmpty(), faulty);
    }

    private Assignment assignment(Node attr, Environment environment) {
        Field field = field(attr);
        Optional<Fragment> text = attr.attribute("expr");
        if (text.isEmpty()) {
            return new Assignment(field, new Expr.Attribute(Scope.SELF, false, field));
        }
        Typed computed = workspace
                .parses()
                .expression(text.get())
                .map(syntax -> environment.value(syntax, Field.VALUE))
                .orElse(Typed.FAULTY);
        attributes.put(field, computed.type());
        return new Assignment(field, computed.expr());
    }

    private Optional<Condition> condition(Node when, Environment environment, SourceTraits feed) {
        Expr expr =
                workspace.parses().expression(when).map(environment::condition).orElse(Typed.FAULTY.expr());
        range().require(expr, when.content(), problems);
        if (feed.noisy()
                && expr.parts()
                        .flatMap(part -> Contradictions.withConstant(part).stream())
                        .anyMatch(AtomReader::isExactValue)) {
            problems.warn(
                    when.content(),
                    "With sigma, the true value is never exactly one number, so this test has probability 0. Test a range instead.");
        }
        return Optional.of(new Condition(expr, when.content().oneLine()));
    }

    private static boolean isExactValue(Expr.Compare compare) {
        return compare.comparison() == Comparison.EQUAL
                && compare.left().equals(VALUE)
                && compare.right() instanceof Expr.Constant constant
                && constant.value() instanceof Value.Quantity;
    }

    /** The values that an atom's only source can report. */
    private Contradictions range() {
        Contradictions known = new Contradictions();
        if (items.size() == 1 && groups.isEmpty() && events.isEmpty()) {
            workspace.sources().sensor(items.iterator().next()).ifPresent(sensor -> {
                bound(known, sensor, Comparison.GREATER_OR_EQUAL, sensor.min(), "below its min");
                bound(known, sensor, Comparison.LESS_OR_EQUAL, sensor.max(), "above its max");
            });
        }
        return known;
    }

    /** A bare limit is in the sensor's unit, and is given both ways so that it meets constants written either way. */
    private static void bound(
            Contradictions known, Sensor sensor, Comparison comparison, Value.@Nullable Quantity limit, String side) {
        if (limit == null) {
            return;
        }
        String origin = "the sensor '" + sensor.id() + "' drops values " + side + " of " + Values.display(limit);
        known.given(VALUE, comparison, limit, origin);
        Unit unit = sensor.unit();
        if (unit != null && limit.unit().isBare()) {
            known.given(VALUE, comparison, new Value.Quantity(limit.amount(), unit), origin);
        }
    }
}
