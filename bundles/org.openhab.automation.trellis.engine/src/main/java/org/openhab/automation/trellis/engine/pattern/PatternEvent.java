package org.openhab.automation.trellis.engine.pattern;

import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Expansion;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;

/** The one event of all the matches that end at a tick. */
final class PatternEvent extends Detection {
    private static final double MOST_COUNTED = 0x1p53;

    final Matches.Matchers matchers;
    final Slice window;

    /** The number of matches if it came with the confidence, or NaN. */
    final double counted;

    /** As long as the window at worst, and a parent may hold a window of such events; so memory can take it back. */
    private @Nullable SoftReference<Matches.Found<List<List<Instance>>>> longest;

    PatternEvent(Occasion occasion, Bounds bounds, Matches.Matchers matchers, Slice window, double counted) {
        super(occasion, bounds);
        this.matchers = matchers;
        this.window = window;
        this.counted = counted;
    }

    private Matches all() {
        return new Matches(matchers, window, occasion());
    }

    private Matches.Found<List<List<Instance>>> longest() {
        Matches.Found<List<List<Instance>>> found = longest == null ? null : longest.get();
        if (found == null) {
            found = all().longest();
            longest = new SoftReference<>(found);
        }
        return found;
    }

    @Override
    public List<List<Instance>> members() {
        List<List<Instance>> members = longest().value();
        return members != null ? members : Collections.nCopies(matchers.steps().size(), List.of());
    }

    @Override
    public Lineage expand(Expansion expansion) {
        return all().lineage(expansion);
    }

    @Override
    public Ways ways(int most) {
        return all().ways(most);
    }

    @Override
    public OptionalLong matches() {
        if (matchers.steps().negated != 0) {
            return OptionalLong.empty();
        }
        double count = Double.isNaN(counted) ? all().count() : counted;
        return count <= MOST_COUNTED ? OptionalLong.of((long) count) : OptionalLong.empty();
    }

    @Override
    public List<List<List<Instance>>> listMatches(long offset, int limit) {
        return all().page(offset, limit);
    }

    @Override
    protected long retains(long tick) {
        return window.retainedAfter(tick);
    }

    @Override
    public Stream<Instance> witnesses() {
        return window.stream();
    }

    @Override
    public List<String> notes() {
        return longest().whole()
                ? List.of()
                : List.of("Finding the longest match would pass the work budget, so the attributes, sources and area"
                        + " are those of a match among the newest instances.");
    }
}
