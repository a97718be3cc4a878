package org.openhab.automation.trellis.language.internal.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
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

/** The atoms and complex events of a rule set, and which of them each one uses. */
final class Hierarchy {
    static final String CLEARED = ".cleared";

    private static final Pattern ID = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_-]*");
    private static final int LONGEST_ID = 100;

    private final Problems problems;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** @param uses each mention of another atom or event, without a {@code !} or {@code .cleared} */
    record Entry(Fragment id, Node node, List<Fragment> uses) {
        boolean isAtom() {
            return node.name().equals("atom");
        }

        boolean isState() {
            return node.child("state").isPresent();
        }
    }

    Hierarchy(Node root, Parses parses, Problems problems) {
        this.problems = problems;
        Ids ids = new Ids("atom or complex event", problems);
        List<Node> nodes = new ArrayList<>(root.children("atomset", "atom"));
        nodes.addAll(root.children("ceset", "ce"));
        if (nodes.size() > Limits.DEFINITIONS) {
            throw new Mistake(
                    nodes.get(Limits.DEFINITIONS).tag(),
                    "A rule set has more atoms and complex events than the limit of " + Limits.DEFINITIONS + ".");
        }
        for (Node node : nodes) {
            problems.attempt(() -> node.requiredChild("id").text())
                    .filter(ids::add)
                    .ifPresent(id -> {
                        checkId(id);
                        entries.put(id.text(), new Entry(id, node, uses(node, parses)));
                    });
        }
    }

    private void checkId(Fragment id) {
        if (!ID.matcher(id.text()).matches() || id.text().length() > LONGEST_ID) {
            problems.error(
                    id,
                    id.quoted() + " cannot be an id. An id starts with a letter, and has up to " + LONGEST_ID
                            + " letters, digits, '_' and '-'.");
        }
    }

    private static List<Fragment> uses(Node node, Parses parses) {
        List<Fragment> names = new ArrayList<>();
        List<Syntax> expressions = new ArrayList<>();
        node.children("sources", "evn").forEach(evn -> names.add(evn.content()));
        node.children("eventset", "event", "evn").forEach(evn -> names.add(evn.content()));
        for (Node state : node.children("state")) {
            Stream.of("from", "until")
                    .flatMap(key -> state.attribute(key).stream())
                    .forEach(list -> names.addAll(Scalars.list(list)));
        }
        node.child("query").flatMap(parses::query).ifPresent(query -> {
            query.steps().forEach(step -> names.add(step.type()));
            query.expressions().forEach(expressions::add);
        });
        Stream.of(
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
        return names.stream().map(Hierarchy::bareName).toList();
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
                visits.push(new Visit(entry, entry.uses().iterator()));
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
                            "An event cannot depend on itself, and this closes a cycle: " + cycle + " → " + use.text()
                                    + ".");
                }
                entry(use.text()).ifPresent(enter);
            }
        }
        return ordered;
    }
}
