package org.openhab.automation.trellis.openhab.internal.items;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.openhab.core.semantics.SemanticTag;

/** Reads Items' tags as openHAB's semantic model does, in which a tag's id lists its ancestors. */
final class SemanticModel {
    private static final String LOCATION = "Location";

    /** For {@code Kitchen} and for {@code Location_Indoor_Room_Kitchen}, the four names in that id. */
    private final Map<String, List<String>> lineages = new HashMap<>();

    SemanticModel(Collection<SemanticTag> tags) {
        for (SemanticTag tag : tags) {
            List<String> lineage = List.of(tag.getUID().split("_"));
            lineages.put(tag.getUID(), lineage);
            lineages.put(lineage.get(lineage.size() - 1), lineage);
        }
    }

    /** The tags and all their ancestors. A tag that is not in the model stands for itself. */
    Set<String> withAncestors(Set<String> tags) {
        return tags.stream()
                .flatMap(tag -> lineages.getOrDefault(tag, List.of(tag)).stream())
                .collect(Collectors.toSet());
    }

    boolean isLocation(Set<String> tags) {
        return tags.stream()
                .map(lineages::get)
                .anyMatch(lineage -> lineage != null && lineage.get(0).equals(LOCATION));
    }
}
