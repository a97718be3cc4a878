package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Expr;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.expression.Input;
import org.openhab.automation.trellis.engine.expression.Type;
import org.openhab.automation.trellis.engine.plan.Condition;
import org.openhab.automation.trellis.engine.plan.NamedValue;
import org.openhab.automation.trellis.language.internal.check.Clause;
import org.openhab.automation.trellis.language.internal.check.Contradictions;
import org.openhab.automation.trellis.language.internal.check.Environment;
import org.openhab.automation.trellis.language.internal.check.Globals;
import org.openhab.automation.trellis.language.internal.check.Placement;
import org.openhab.automation.trellis.language.internal.check.Profile;
import org.openhab.automation.trellis.language.internal.check.Typed;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** Reads a rule set's formulas: its {@code <value>}s, the conditions of its states, and what its actions follow. */
final class FormulaReader {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([^{}]*)}");

    private final Globals globals;
    private final Problems problems;
    private final KnownSources sources;
    private final Catalog catalog;
    private final Parses parses;
    private final List<NamedValue> values = new ArrayList<>();
    private final Map<String, NamedValue> followed = new LinkedHashMap<>();
    private final Map<String, Reach> reaches = new HashMap<>();
    private final Map<Input, Reach> inputReaches = new HashMap<>();

    /** An expression that an action follows, by the id of its value in the plan. */
    record Followed(String id, Type type) {}

    FormulaReader(Globals globals, KnownSources sources, Catalog catalog, Parses parses) {
        this.globals = globals;
        this.sources = sources;
        this.catalog = catalog;
        this.parses = parses;
        problems = globals.problems();
    }

    /** @param after the number of complex events that have been read */
    void readValue(Dependencies.Entry entry, int after) {
        Node node = entry.node();
        String id = entry.id().text();
        String fingerprint = catalog.fingerprint(entry);
        List<Fragment> names = node.attribute("groupby").map(Scalars::list).orElse(List.of());
        List<Field> groupBy = groupBy(names);
        int errors = problems.errorCount();
        Typed typed = parses.expression(node)
                .map(syntax -> environment(groupBy).value(syntax, Field.VALUE))
                .orElse(Typed.FAULTY);
        Condition formula = new Condition(typed.expr(), node.content().oneLine());
        survey(id, List.of(formula), problems.errorCount() == errors ? names : List.of());
        String item = problems.read(node.attribute("item"), text -> item(node.required("item"), groupBy))
                .orElse(null);
        if (Input.in(Stream.of(typed.expr())).stream()
                .anyMatch(input -> item != null && item.equals(input.readings()))) {
            problems.warn(
                    node.required("item"), id + " reads the Item that it is posted to, so each result feeds the next.");
        }
        values.add(new NamedValue(id, groupBy, formula, item, true, after, fingerprint));
        Map<Field, Type> attributes = new HashMap<>(attributes(groupBy));
        attributes.put(Field.VALUE, typed.type());
        catalog.addValue(id, new Profile(attributes, Placement.UNKNOWN, true, false));
    }

    private String item(Fragment text, List<Field> groupBy) {
        List<String> placeholders =
                groupBy.stream().map(field -> "${" + field.name() + "}").toList();
        String plain = PLACEHOLDER
                .matcher(text.text())
                .replaceAll(
                        found -> Matcher.quoteReplacement("${" + found.group(1).strip() + "}"));
        if (placeholders.stream()
                .reduce(plain, (name, placeholder) -> name.replace(placeholder, ""))
                .contains("${")) {
            throw new Mistake(
                    text, "The Item of a value can insert only what the value is grouped by: ${zone} or ${source}.");
        }
        if (placeholders.isEmpty()) {
            sources.checkItem(text);
        } else if (!plain.contains("${")) {
            problems.warn(text, "Every group posts to this one Item. Put " + placeholders.get(0) + " in its name.");
        }
        return plain;
    }

    /** A formula's groups are zones or sources. */
    List<Field> groupBy(List<Fragment> names) {
        if (names.size() > 1) {
            problems.error(
                    names.get(1), "A value, or a state with on, is grouped by zone or by source, not by several.");
        }
        return problems
                .read(names.stream().findFirst(), name -> Field.of(Scalars.choice(name, List.of("zone", "source"))))
                .stream()
                .toList();
    }

    /** What a formula knows of its own group. A source has a zone. */
    static Map<Field, Type> attributes(List<Field> groupBy) {
        if (groupBy.isEmpty()) {
            return Map.of();
        }
        return groupBy.contains(Field.SOURCE)
                ? Map.of(Field.SOURCE, Type.TEXT, Field.ZONE, Type.TEXT)
                : Map.of(Field.ZONE, Type.TEXT);
    }

    private Environment environment(List<Field> groupBy) {
        return new Environment(
                globals, Clause.FORMULA, List.of(), new Profile(attributes(groupBy), Placement.UNKNOWN, true, false));
    }

    /** Checks a state's {@code on} or {@code off}. */
    Condition condition(Fragment text, List<Field> groupBy) {
        Expr expr = parses.expression(text).map(environment(groupBy)::condition).orElse(Typed.FAULTY.expr());
        new Contradictions().require(expr, text, problems);
        return new Condition(expr, text.oneLine());
    }

    /**
     * Notes what a value or state rests on, and checks that this gives it groups.
     *
     * @param groupBy as written; empty to leave that check out
     */
    Reach survey(String id, List<Condition> formulas, List<Fragment> groupBy) {
        Reach reach = reach(formulas.stream().map(Condition::expr).toList());
        reaches.put(id, reach);
        if (!groupBy.isEmpty() && !reach.mayGroup()) {
            problems.error(
                    groupBy.get(0),
                    "There is one group for each zone or member of the groups of sensors that " + id
                            + " mentions, and it mentions none. Name one, as in avg(Probes[]).");
        } else if (!groupBy.isEmpty() && !reach.knownGroup() && sources.knowsItems()) {
            problems.warn(groupBy.get(0), id + " has no groups yet, because it mentions no group that has members.");
        }
        return reach;
    }

    private Reach reach(List<Expr> expressions) {
        Reach all = Reach.NONE;
        for (Expr expr : expressions) {
            all = all.and(reach(expr));
        }
        return all;
    }

    private Reach reach(Expr expr) {
        if (expr instanceof Expr.Compare compare) {
            return reach(compare.left()).comparedWith(reach(compare.right()));
        }
        if (!(expr instanceof Input input)) {
            return reach(expr.operands());
        }
        String name = input.readings();
        return name == null
                ? reaches.getOrDefault(input.subject(), Reach.NONE)
                : inputReaches.computeIfAbsent(input, key -> Reach.of(input, name, sources));
    }

    /** Makes a value that no expression can name, for an action of a rule. Nothing if the text has a mistake. */
    Optional<Followed> follow(String rule, List<Field> ruleGroups, Fragment text) {
        List<Field> groupBy = ruleGroups.equals(List.of(Field.ZONE)) || ruleGroups.equals(List.of(Field.SOURCE))
                ? ruleGroups
                : List.of();
        int errors = problems.errorCount();
        return parses.expression(text)
                .map(syntax -> environment(groupBy).value(syntax, Field.VALUE))
                .filter(typed -> problems.errorCount() == errors)
                .map(typed -> {
                    String id = rule + ": " + text.oneLine();
                    followed.put(
                            id,
                            new NamedValue(
                                    id,
                                    groupBy,
                                    new Condition(typed.expr(), text.oneLine()),
                                    null,
                                    false,
                                    0,
                                    Fingerprints.of(id + groupBy)));
                    return new Followed(id, typed.type());
                });
    }

    /** A described sensor with no {@code maxage} that an action follows, unless its state has been warned of for it. */
    Optional<String> agelessSensor(String rule, Followed formula) {
        Optional<String> warned = reaches.getOrDefault(rule, Reach.NONE).ageless();
        return reach(Objects.requireNonNull(followed.get(formula.id()))
                        .formula()
                        .expr())
                .sensor()
                .filter(sensor -> !warned.equals(Optional.of(sensor)));
    }

    /** All values. Those that actions follow come after every one of the complex events. */
    List<NamedValue> values(int events) {
        Stream<NamedValue> last = followed.values().stream()
                .map(value -> new NamedValue(
                        value.id(), value.groupBy(), value.formula(), null, false, events, value.fingerprint()));
        return Stream.concat(values.stream(), last).toList();
    }
}
