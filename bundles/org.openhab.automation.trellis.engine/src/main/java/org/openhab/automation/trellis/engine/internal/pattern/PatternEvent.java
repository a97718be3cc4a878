package org.openhab.automation.trellis.engine.internal.pattern;

import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Instance;
import org.openhab.automation.trellis.engine.instance.Occasion;
import org.openhab.automation.trellis.engine.instance.Slice;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matchers;
import org.openhab.automation.trellis.engine.internal.pattern.match.Matches;
import org.openhab.automation.trellis.engine.internal.pattern.window.Dependence;
import org.openhab.automation.trellis.engine.lineage.Bounds;
import org.openhab.automation.trellis.engine.lineage.Expansion;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.lineage.Ways;
import org.openhab.automation.trellis.engine.rule.Loader;
import org.openhab.automation.trellis.engine.rule.Saver;
import org.openhab.automation.trellis.engine.snapshot.Tables;

/** The one event of all the matches that end at a tick. */
public final class PatternEvent extends Detection {
    private static final double MOST_COUNTED = 0x1p53;

    private final Matchers matchers;
    private final Slice window;

    /**
     * Null for a loaded event until its matches are first needed: the loader makes the event before it fills the
     * window, so the dependence cannot be worked out in advance.
     */
    private @Nullable Dependence dependence;

    /**
     * The number of matches if the evaluator counted them along with the confidence, or else {@link Matches#UNCOUNTED}.
     */
    private final double counted;

    private final @Nullable Method method;

    /**
     * A cache of the longest match. That can be as long as the window, and a parent rule may hold a whole window of
     * such events, so the reference is soft and the garbage collector may drop it.
     */
    private @Nullable SoftReference<Matches.Longest> longest;

    PatternEvent(
            Occasion occasion,
            Bounds bounds,
            Matchers matchers,
            Slice window,
            @Nullable Dependence dependence,
            double counted,
            @Nullable Method method) {
        super(occasion, bounds);
        this.matchers = matchers;
        this.window = window;
        this.dependence = dependence;
        this.counted = counted;
        this.method = method;
    }

    public static PatternEvent load(
            Occasion occasion, Bounds bounds, Matchers matchers, Tables.Basis basis, Loader loader) {
        Slice window = loader.slice(basis.instances().get(0));
        double counted = Objects.requireNonNullElse(basis.matches(), Matches.UNCOUNTED);
        return new PatternEvent(occasion, bounds, matchers, window, null, counted, null);
    }

    public Tables.Basis save(Saver saver) {
        return new Tables.Basis(
                List.of(saver.stretch(window)), List.of(), Double.isNaN(counted) ? null : counted, null);
    }

    /** The same event with the confidence of its sufficient lineage. */
    public PatternEvent with(Bounds bounds) {
        return new PatternEvent(occasion(), bounds, matchers, window, dependence, counted, method);
    }

    /** The method whose evaluator gave the confidence; empty for an event that was loaded. */
    public Optional<Method> method() {
        return Optional.ofNullable(method);
    }

    private Matches all() {
        Dependence known = dependence != null ? dependence : Dependence.of(window);
        dependence = known;
        return new Matches(matchers, window, known, occasion());
    }

    private Matches.Longest longest() {
        Matches.Longest found = longest == null ? null : longest.get();
        if (found == null) {
            found = all().longest();
            longest = new SoftReference<>(found);
        }
        return found;
    }

    @Override
    public List<List<Instance>> members() {
        return longest().members();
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
        double count = Double.isNaN(counted) && matchers.table().isPresent()
                ? longest().count()
                : counted;
        count = Double.isNaN(count) ? all().count() : count;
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
