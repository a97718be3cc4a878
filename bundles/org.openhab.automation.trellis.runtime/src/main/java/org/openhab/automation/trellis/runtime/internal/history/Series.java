package org.openhab.automation.trellis.runtime.internal.history;

import java.util.Locale;
import java.util.function.Predicate;
import org.openhab.automation.trellis.runtime.internal.Digest;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;

/**
 * The events, the commands or the explanations of one rule. Each series has files of its own, so that making room in one
 * takes nothing from another.
 *
 * @param ruleSet a digest of its id, which may hold any character
 * @param rule a digest likewise
 */
record Series(Kind kind, String ruleSet, String rule) {
    enum Kind {
        EVENTS(Row.OfEvent.class),
        COMMANDS(Row.OfCommand.class),
        EXPLANATIONS(Row.OfExplanation.class);

        final Class<? extends Row> type;

        Kind(Class<? extends Row> type) {
            this.type = type;
        }
    }

    static Series of(Kind kind, String ruleSet, String rule) {
        return new Series(kind, Digest.of(ruleSet), Digest.of(rule));
    }

    /** Which series a query reads. */
    static Predicate<Series> askedBy(Kind kind, HistoryQuery query) {
        String ruleSet = query.ruleSet() == null ? null : Digest.of(query.ruleSet());
        String rule = query.rule() == null ? null : Digest.of(query.rule());
        return series -> series.kind == kind
                && (ruleSet == null || ruleSet.equals(series.ruleSet))
                && (rule == null || rule.equals(series.rule));
    }

    /** How the names of its files begin. */
    String stem() {
        return kind.name().toLowerCase(Locale.ROOT) + "_" + ruleSet + "_" + rule;
    }
}
