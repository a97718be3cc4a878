package org.openhab.automation.trellis.language.internal.xml;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.language.text.Vocabulary;

/** An element whose end tag has not been read yet. A misspelt name is reported, and then taken as it was meant. */
final class OpenElement {
    private final TagFinder.Tag tag;
    private final Problems problems;

    /** Null for an element that was refused, and for all inside it. */
    private final Vocabulary.@Nullable Element kind;

    private final Map<String, Fragment> attributes = new LinkedHashMap<>();
    private final List<Node> children = new ArrayList<>();
    private final Set<String> childNames = new HashSet<>();
    private final StringBuilder text = new StringBuilder();

    private OpenElement(TagFinder.Tag tag, Vocabulary.@Nullable Element kind, Problems problems) {
        this.tag = tag;
        this.kind = kind;
        this.problems = problems;
    }

    static OpenElement root(String name, TagFinder.Tag tag, Problems problems) {
        if (!name.equals("cepl")) {
            problems.error(tag.name(), "A rule set starts with <cepl>, not <" + name + ">.");
        }
        String meant = Suggestions.nearest(name, List.of("cepl")).orElse(name);
        return new OpenElement(tag, meant.equals("cepl") ? Vocabulary.elements().get(meant) : null, problems);
    }

    OpenElement open(String name, TagFinder.Tag child) {
        if (kind == null) {
            return new OpenElement(child, null, problems);
        }
        String meant = name;
        if (!kind.children().contains(name)) {
            meant = Suggestions.nearest(name, kind.children()).orElse(null);
            problems.error(child.name(), misplaced(kind, name, meant));
        } else if (!childNames.add(name) && !kind.repeatable().contains(name)) {
            problems.error(child.name(), "<" + kind.name() + "> takes only one <" + name + ">.");
        }
        return new OpenElement(
                child, meant == null ? null : Vocabulary.elements().get(meant), problems);
    }

    private static String misplaced(Vocabulary.Element parent, String name, @Nullable String meant) {
        List<String> homes = Vocabulary.elements().values().stream()
                .filter(element -> element.children().contains(name))
                .map(Vocabulary.Element::name)
                .toList();
        String problem = "<" + parent.name() + "> has no element <" + name + ">.";
        if (meant != null) {
            return problem + " Did you mean <" + meant + ">?";
        }
        if (parent.attributes().containsKey(name)) {
            return problem + " Write it as an attribute: " + name + "=\"…\".";
        }
        if (!homes.isEmpty()) {
            return problem + " It belongs in <" + String.join("> or <", homes) + ">.";
        }
        return parent.children().isEmpty()
                ? problem
                : problem + " It takes <" + String.join(">, <", parent.children()) + ">.";
    }

    void attribute(String name, String value) {
        TagFinder.Attribute written = tag.attributes().get(name);
        if (kind == null || written == null) {
            return;
        }
        Set<String> known = kind.attributes().keySet();
        Optional<String> meant = known.contains(name) ? Optional.of(name) : Suggestions.nearest(name, known);
        if (!known.contains(name)) {
            String help = meant.isPresent() || known.isEmpty()
                    ? Suggestions.hint(name, known)
                    : " It takes " + String.join(", ", known) + ".";
            problems.error(
                    written.name(),
                    "<" + kind.name() + "> has no attribute '" + name + "'."
                            + (kind.children().contains(name) ? " Write it as an element: <" + name + ">." : help));
        }
        meant.ifPresent(key -> attributes.putIfAbsent(
                key, bounded(Fragment.of(value, written.value()).strip())));
    }

    /** @param offset where the run of text after the latest tag starts in the file */
    void text(String more, int offset) {
        if (kind != null && kind.holdsText()) {
            text.append(more);
        } else if (kind != null && !more.isBlank()) {
            Fragment stray = Fragment.of(more, offset).strip();
            problems.error(
                    stray,
                    "<" + kind.name() + "> holds no text, but here is " + stray.quoted() + "."
                            + (kind.children().isEmpty()
                                    ? ""
                                    : " It takes <" + String.join(">, <", kind.children()) + ">."));
        }
    }

    void add(Node child) {
        children.add(child);
    }

    Optional<Node> close() {
        Fragment content = bounded(Fragment.of(text.toString(), tag.content()).strip());
        return Optional.ofNullable(kind)
                .map(known -> new Node(known.name(), tag.name(), attributes, children, content));
    }

    private static Fragment bounded(Fragment value) {
        if (value.to() - value.from() > Limits.TEXT_LENGTH) {
            throw new Mistake(
                    value.part(0, 1), "This text is longer than the limit of " + Limits.TEXT_LENGTH + " characters.");
        }
        return value;
    }

    boolean holdsExpression() {
        return kind != null && Set.of("when", "value", "func", "query").contains(kind.name());
    }

    boolean holdsKml(String child) {
        return kind != null
                && kind.name().equals("zone")
                && Set.of("kml", "Document", "Folder", "Placemark", "MultiGeometry", "Polygon")
                        .contains(child);
    }

    Fragment name() {
        return tag.name();
    }
}
