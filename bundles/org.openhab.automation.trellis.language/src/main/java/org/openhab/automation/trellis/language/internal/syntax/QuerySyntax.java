package org.openhab.automation.trellis.language.internal.syntax;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.plan.Query;
import org.openhab.automation.trellis.language.internal.source.Fragment;

/**
 * A query as written.
 *
 * @param pattern the word SEQ or AND
 * @param within the text of that clause's window
 */
public record QuerySyntax(
        Optional<Fragment> from,
        Fragment pattern,
        List<Step> steps,
        Optional<Syntax> where,
        Optional<Fragment> within,
        List<Fragment> groupBy,
        Optional<Syntax> having,
        List<Returned> returned,
        boolean returnAll,
        Optional<Strategy> strategy,
        boolean consume) {
    /** The variable is written without the {@code []} of a Kleene step. */
    public record Step(Fragment type, Fragment variable, Query.Kind kind, int least, int most) {}

    public record Strategy(Fragment word, Query.Strategy value) {}

    public record Returned(Syntax expression, Fragment name) {}

    public boolean ordered() {
        return pattern.text().equalsIgnoreCase("SEQ");
    }

    public Stream<Syntax> expressions() {
        return Stream.of(where.stream(), having.stream(), returned.stream().map(Returned::expression))
                .flatMap(Function.identity());
    }
}
