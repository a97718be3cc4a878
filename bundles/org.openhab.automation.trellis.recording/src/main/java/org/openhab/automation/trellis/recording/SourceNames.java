package org.openhab.automation.trellis.recording;

import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;
import org.openhab.automation.trellis.recording.internal.cell.CellValues;
import org.openhab.automation.trellis.recording.internal.layout.Heading;

/** The names in a recording, matched to those that the rules use. */
final class SourceNames {
    /** The most missing sources for which a nearest name is sought. */
    static final int MAX_NAMED = 20;

    private static final int MAX_NAME_LENGTH = 256;

    private final Needs needs;
    private final boolean takesAll;
    private final int limit;
    private final Map<String, Source> byName = new LinkedHashMap<>();
    private final Map<String, List<String>> neededByKey;
    private final Map<String, List<String>> emptyGroupsByKey;

    /** One name, and what has been seen of it. */
    static final class Source {
        final String name;
        boolean needed;
        /** The group that it joined through its column. */
        @Nullable
        String group;

        Needs.Use use;
        final SourceStatistics statistics = new SourceStatistics();
        boolean hasNumbers;
        /** Its first value that is neither a number nor a switch's state, with the line. */
        @Nullable
        String oddValue;

        private Source(String name, boolean needed, Needs.Use use) {
            this.use = use;
            this.name = name;
            this.needed = needed;
        }
    }

    SourceNames(Needs needs, int limit) {
        this(needs, false, limit);
    }

    private SourceNames(Needs needs, boolean takesAll, int limit) {
        this.takesAll = takesAll;
        this.needs = needs;
        this.limit = limit;
        neededByKey = needs.sources().stream().collect(Collectors.groupingBy(Heading::keyOf));
        emptyGroupsByKey = needs.emptyGroups().stream().collect(Collectors.groupingBy(Heading::keyOf));
    }

    /** For a reading with no rules, in which every source is wanted. */
    static SourceNames all(int limit) {
        return new SourceNames(new Needs(Set.of(), Set.of(), Set.of(), Set.of()), true, limit);
    }

    boolean takesAll() {
        return takesAll;
    }

    Stream<String> names() {
        return byName.keySet().stream();
    }

    Needs needs() {
        return needs;
    }

    /** The source with exactly this name. */
    Source named(String name) throws BadCell, IOException {
        Source source = byName.get(name);
        if (source == null) {
            CellValues.checkText(name);
            if (name.isEmpty() || name.length() > MAX_NAME_LENGTH) {
                throw BadCell.unreadable("the name of a source must have 1 to " + MAX_NAME_LENGTH + " characters");
            }
            if (byName.size() == limit) {
                throw new IOException(String.format(Locale.ROOT, "it has more than the limit of %,d sources", limit));
            }
            String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
            source = composed.equals(name) || needs.sources().contains(name)
                    ? new Source(name, takesAll || needs.sources().contains(name), needs.useOf(name))
                    : named(composed);
            byName.put(name, source);
        }
        return source;
    }

    /**
     * The source that a heading stands for, under the name that the rules have for it, unless that fits another better.
     *
     * @param prefix the device's name and an underscore, or nothing
     */
    Source headed(String prefix, Heading heading, List<Heading> all) throws BadCell, IOException {
        String prefixKey = Heading.keyOf(prefix);
        return named(prefix
                + heading.keys()
                        .flatMap(key -> neededByKey.getOrDefault(prefixKey + key, List.of()).stream())
                        .filter(needed -> needed.startsWith(prefix))
                        .map(needed -> needed.substring(prefix.length()))
                        .filter(name -> name.equals(heading.written())
                                || all.get(Math.max(0, Heading.find(all, name))).fit(name) == heading.fit(name))
                        .max(Comparator.comparingInt(heading::fit).thenComparing(Comparator.naturalOrder()))
                        .orElse(heading.name()));
    }

    /** If the rules name a group like this column and give it no members, the column's sources are its members. */
    Source inGroupOf(Heading column, Source source) {
        if (source.group == null && !emptyGroupsByKey.isEmpty()) {
            column.keys()
                    .flatMap(key -> emptyGroupsByKey.getOrDefault(key, List.of()).stream())
                    .findFirst()
                    .ifPresent(group -> {
                        source.needed = true;
                        source.group = group;
                        source.use = source.use.and(needs.useOf(group));
                    });
        }
        return source;
    }

    Stream<Source> used() {
        return byName.values().stream().filter(source -> source.needed).distinct();
    }

    List<Summary.Missing> missing() {
        List<Summary.Missing> missing = new ArrayList<>();
        Set<String> groups = new TreeSet<>(needs.emptyGroups());
        used().flatMap(source -> Stream.ofNullable(source.group)).forEach(groups::remove);
        groups.forEach(group -> missing.add(new Summary.Missing(group, true, Optional.empty())));
        List<String> others = byName.values().stream()
                .filter(source -> !source.needed)
                .map(source -> source.name)
                .toList();
        Set<String> required = new TreeSet<>(needs.sources());
        required.removeAll(needs.optional());
        for (String name : required) {
            Source source = byName.get(name);
            if (source == null) {
                missing.add(new Summary.Missing(
                        name, false, missing.size() < MAX_NAMED ? nearest(name, others) : Optional.empty()));
            } else if (source.statistics.count() == 0) {
                missing.add(new Summary.Missing(name, false, Optional.of(name)));
            }
        }
        return List.copyOf(missing);
    }

    /** A sentence for each unused name that is nearly a used one's. Where the used one is absent, it is missing instead. */
    Stream<String> lookalikes() {
        return byName.values().stream()
                .filter(source -> !source.needed)
                .flatMap(source -> neededByKey.getOrDefault(Heading.keyOf(source.name), List.of()).stream()
                        .filter(byName::containsKey)
                        .map(needed -> BadCell.quote(source.name) + " was taken to be another source than "
                                + BadCell.quote(needed)));
    }

    private Optional<String> nearest(String name, List<String> others) {
        String key = Heading.keyOf(name);
        return Suggestions.nearest(name, others)
                .or(() -> others.stream()
                        .filter(other -> !key.isEmpty() && Heading.keyOf(other).contains(key))
                        .min(Comparator.comparingInt(String::length)))
                .or(() -> Suggestions.nearest(name, byName.keySet()));
    }
}
