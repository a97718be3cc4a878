package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;
import org.openhab.automation.trellis.language.internal.xml.Node;

/** The values, atoms and complex events of a rule set, and which of them each one uses. */
final class Dependencies {
    static final String CLEARED = ".cleared";

    private static final Pattern ID = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_-]*");
    private static final int LONGEST_ID = 100;

    private final Problems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** For each definition, the events that its ranges count and that can be worked out before it. */
    private final Map<String, List<Fragment>> counted = new HashMap<>();

    private final Set<String> readable = new LinkedHashSet<>();

    /** @param uses each mention of another definition that it needs, without a {@code !} or {@code .cleared} */
    record Entry(Fragment id, Node node, List<Fragment> uses) {
        boolean isAtom() {
            return node.name().equals("atom");
        }

        boolean isValue() {
            return node.name().equals("value");
        }

        boolean isState() {
            return node.child("state").isPresent();
        }
    }

    Dependencies(Node root, Parses parses, Problems problems) {
        this.problems = problems;
        List<Node> nodes = new ArrayList<>(root.children("values", "value"));
        String kinds = nodes.isEmpty() ? "atom or complex event" : "value, atom or complex event";
        Ids ids = new Ids(kinds, problems);
        nodes.addAll(root.children("atomset", "atom"));
        nodes.addAll(root.children("ceset", "ce"));
        if (nodes.size() > Limits.DEFINITIONS) {
            throw new Mistake(
                    nodes.get(Limits.DEFINITIONS).tag(),
                    "A rule set has more values, atoms and complex events than the limit of " + Limits.DEFINITIONS
                            + ".");
        }
        for (Node node : nodes) {
            problems.attempt(() -> node.name().equals("value")
                            ? node.required("id")
                            : node.requiredChild("id").text())
                    .filter(ids::add)
                    .ifPresent(id -> {
                        checkId(id);
                        entries.put(id.text(), new Entry(id, node, new ArrayList<>()));
                    });
        }
        Map<Entry, List<Fragment>> ranges = new LinkedHashMap<>();
        for (Entry entry : entries.values()) {
            FormulaUses uses = FormulaUses.of(FormulaUses.formulasOf(entry.node(), parses), this::entry);
            entry.uses().addAll(uses(entry.node(), parses));
            entry.uses().addAll(uses.needed());
            if (!uses.counted().isEmpty()) {
                ranges.put(entry, uses.counted());
            }
            if (entry.isValue() || entry.isState()) {
                readable.add(entry.id().text());
            }
        }
        ranges.forEach((entry, events) -> counted.put(
                entry.id().text(),
                events.stream().filter(event -> !reaches(event.text(), entry)).toList()));
    }

    private Stream<Fragment> before(Entry entry) {
        return Stream.concat(
                entry.uses().stream(), counted.getOrDefault(entry.id().text(), List.of()).stream());
    }

    /** Whether the definition of this id is the other, or has to come after it. */
    private boolean reaches(String id, Entry other) {
        Set<String> seen = new HashSet<>(Set.of(id));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty() && !seen.contains(other.id().text())) {
            entry(open.pop()).stream()
                    .flatMap(this::before)
                    .map(Fragment::text)
                    .filter(seen::add)
                    .forEach(open::push);
        }
        return seen.contains(other.id().text());
    }

    private void checkId(Fragment id) {
        if (!ID.matcher(id.text()).matches() || id.text().length() > LONGEST_ID) {
            problems.error(
                    id,
                    id.quoted() + " cannot be an id. An id starts with a letter, and has up to " + LONGEST_ID
                            + " letters, digits, '_' and '-'.");
        }
    }

    private List<Fragment> uses(Node node, Parses parses) {
        List<Fragment> names = new ArrayList<>();
        List<Syntax> expressions = new ArrayList<>();
        node.children("sources", "evn").forEach(evn -> names.add(evn.content()));
        node.children("eventset", "event", "evn").forEach(evn -> names.add(evn.content()));
        Set<String> members = new HashSet<>();
        for (Node event : node.children("eventset", "event")) {
            Stream.concat(Stream.of(event), event.children("evn").stream())
                    .forEach(named -> named.attribute("as").ifPresent(name -> members.add(name.text())));
        }
        for (Node state : node.children("state")) {
            Stream.of("from", "until")
                    .flatMap(key -> state.attribute(key).stream())
                    .forEach(list -> names.addAll(Scalars.list(list)));
        }
        node.child("query").flatMap(parses::query).ifPresent(query -> {
            query.steps().forEach(step -> names.add(step.type()));
            query.steps().forEach(step -> members.add(step.variable().text()));
            query.expressions().forEach(expressions::add);
        });
        Stream.of(
                        node.children("when"),
                        node.children("judgefunction", "jfunc", "func"),
                        node.children("constructorfunction", "cfunc", "func"))
                .flatMap(List::stream)
                .forEach(func -> parses.expression(func).ifPresent(expressions::add));
        node.children("otherattrs", "attr")
                .forEach(attr ->
                        attr.attribute("expr").flatMap(parses::expression).ifPresent(expressions::add));
        expressions.stream()
                .flatMap(Syntax::parts)
                .filter(part -> part instanceof Syntax.Call call && call.key().equals("holds"))
                .flatMap(holds -> holds.operands().stream())
                .forEach(state -> names.add(state.place()));
        FormulaUses.of(expressions, id -> entry(id).filter(entry -> entry.isValue() && !members.contains(id)))
                .needed()
                .forEach(names::add);
        return names.stream().map(Dependencies::bareName).toList();
    }

    static Fragment bareName(Fragment mention) {
        String text = mention.text();
        return mention.part(
                text.startsWith("!") ? 1 : 0, text.length() - (text.endsWith(CLEARED) ? CLEARED.length() : 0));
    }

    Optional<Entry> entry(String id) {
        return Optional.ofNullable(entries.get(id));
    }

    Set<String> ids() {
        return entries.keySet();
    }

    Stream<Syntax> formulas(Parses parses) {
        return entries.values().stream().flatMap(entry -> FormulaUses.formulasOf(entry.node(), parses).stream());
    }

    /** The ids that a formula can name bare: those of values and states. */
    Set<String> readable() {
        return readable;
    }

    Set<String> states() {
        return entries.values().stream()
                .filter(Entry::isState)
                .map(entry -> entry.id().text())
                .collect(Collectors.toSet());
    }

    /** Children first and otherwise as written. Reports each cycle. The depth has no limit, hence no recursion. */
    List<Entry> childrenFirst() {
        record Visit(Entry entry, Iterator<Fragment> uses) {}
        List<Entry> ordered = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Set<String> path = new LinkedHashSet<>();
        Deque<Visit> visits = new ArrayDeque<>();
        Consumer<Entry> enter = entry -> {
            if (seen.add(entry.id().text())) {
                path.add(entry.id().text());
                visits.push(new Visit(entry, before(entry).iterator()));
            }
        };
        for (Entry start : entries.values()) {
            enter.accept(start);
            while (!visits.isEmpty()) {
                Visit visit = visits.element();
                if (!visit.uses().hasNext()) {
                    path.remove(visits.pop().entry().id().text());
                    ordered.add(visit.entry());
                    continue;
                }
                Fragment use = visit.uses().next();
                if (path.contains(use.text())) {
                    String cycle = path.stream()
                            .dropWhile(id -> !id.equals(use.text()))
                            .collect(Collectors.joining(" → "));
                    problems.error(
                            use,
                            (entry(use.text()).filter(Entry::isValue).isPresent() ? "A value" : "An event")
                                    + " cannot depend on itself, and this closes a cycle: " + cycle + " → " + use.text()
                                    + ".");
                }
                entry(use.text()).ifPresent(enter);
            }
        }
        return ordered;
    }
}
