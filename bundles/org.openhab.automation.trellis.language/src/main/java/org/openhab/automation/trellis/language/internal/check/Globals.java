package org.openhab.automation.trellis.language.internal.check;

import java.time.ZoneId;
import java.util.Set;
import org.openhab.automation.trellis.engine.expression.Context;
import org.openhab.automation.trellis.language.internal.source.Problems;

/**
 * What every expression of a rule set may refer to.
 *
 * @param zones the names of declared zones
 * @param zoneNames those, and the names that sensors give as their zone
 * @param states the ids of the complex events that are states
 */
public record Globals(
        ZoneId timezone,
        int dimensions,
        Set<String> zones,
        Set<String> zoneNames,
        Set<String> states,
        Directory directory,
        Problems problems)
        implements Context {}
