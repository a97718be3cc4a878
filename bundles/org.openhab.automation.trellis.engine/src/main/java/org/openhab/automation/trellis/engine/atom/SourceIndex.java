package org.openhab.automation.trellis.engine.atom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sources by name. They are their own entries, which saves every reading one wait for memory. */
final class SourceIndex {
    private final List<Source> all = new ArrayList<>();
    private @Nullable Source[] chains = new Source[16];

    /** In the order in which they were added. */
    List<Source> all() {
        return all;
    }

    @Nullable
    Source get(String id) {
        int hash = id.hashCode();
        Source source = chains[chain(hash)];
        while (source != null && !(source.hash == hash && id.equals(source.id))) {
            source = source.next;
        }
        return source;
    }

    void add(Source source) {
        all.add(source);
        if (2 * all.size() > chains.length) {
            chains = new Source[2 * chains.length];
            all.forEach(this::link);
        } else {
            link(source);
        }
    }

    private void link(Source source) {
        source.next = chains[chain(source.hash)];
        chains[chain(source.hash)] = source;
    }

    private int chain(int hash) {
        return (hash ^ hash >>> 16) & (chains.length - 1);
    }
}
