package org.openhab.automation.trellis.recording.internal.layout;

import java.util.List;
import java.util.Set;

/** What an export of Movebank means without saying it: its times are in UTC, and a row that is not visible is wrong. */
final class Movebank {
    private static final Set<String> IDENTIFIERS = Set.of("individuallocalidentifier", "taglocalidentifier");

    private Movebank() {}

    static boolean wrote(List<Heading> headings) {
        return headings.stream().map(Heading::key).anyMatch(IDENTIFIERS::contains);
    }

    /** The column that is false for an outlier, or -1. */
    static int visible(List<Heading> headings) {
        return wrote(headings) ? Heading.find(headings, "visible") : -1;
    }
}
