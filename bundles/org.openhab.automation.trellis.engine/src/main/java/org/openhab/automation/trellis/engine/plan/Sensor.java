package org.openhab.automation.trellis.engine.plan;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.unit.Unit;
import org.openhab.automation.trellis.engine.value.Value;

/**
 * What is known of a source. Null, or missing, means that nothing is said.
 *
 * @param place a {@link Value.Point} or a {@link Value.Location}
 * @param groups every group that holds it, directly or through others
 * @param maxAge for how many milliseconds after a reading it has a current value
 * @param tags its tags in openHAB's semantic model, with the ancestors of each
 * @param location the nearest Location that holds it in that model
 */
public record Sensor(
        String id,
        Value place,
        @Nullable Double radius,
        @Nullable Area area,
        @Nullable String zone,
        Set<String> groups,
        @Nullable Double confidence,
        @Nullable String confidenceItem,
        @Nullable String positionItem,
        @Nullable Double reliability,
        Value.@Nullable Quantity sigma,
        @Nullable Boolean optimistic,
        @Nullable Unit unit,
        Value.@Nullable Quantity min,
        Value.@Nullable Quantity max,
        Value.@Nullable Quantity maxStep,
        @Nullable Long maxAge,
        Set<String> tags,
        @Nullable String location,
        Accuracy accuracy) {

    public Sensor(
            String id,
            Value place,
            @Nullable Double radius,
            @Nullable Area area,
            @Nullable String zone,
            Set<String> groups,
            @Nullable Double confidence,
            @Nullable String confidenceItem,
            @Nullable String positionItem,
            @Nullable Double reliability,
            Value.@Nullable Quantity sigma,
            @Nullable Boolean optimistic,
            @Nullable Unit unit,
            Value.@Nullable Quantity min,
            Value.@Nullable Quantity max,
            Value.@Nullable Quantity maxStep) {
        this(
                id,
                place,
                radius,
                area,
                zone,
                groups,
                confidence,
                confidenceItem,
                positionItem,
                reliability,
                sigma,
                optimistic,
                unit,
                min,
                max,
                maxStep,
                null,
                Set.of(),
                null,
                Accuracy.UNSTATED);
    }

    /** A sensor of which nothing is known. */
    public static Sensor named(String id) {
        return new Sensor(
                id,
                Value.MISSING,
                null,
                null,
                null,
                Set.of(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    }

    /** This description, with what it leaves unsaid taken from the other. The groups and tags of both count. */
    public Sensor over(Sensor other) {

        Sensor reach = radius != null || area != null ? this : other;
        return new Sensor(
                id,
                place instanceof Value.Missing ? other.place : place,
                reach.radius,
                reach.area,
                either(zone, other.zone),
                union(groups, other.groups),
                either(confidence, other.confidence),
                either(confidenceItem, other.confidenceItem),
                either(positionItem, other.positionItem),
                either(reliability, other.reliability),
                either(sigma, other.sigma),
                either(optimistic, other.optimistic),
                either(unit, other.unit),
                either(min, other.min),
                either(max, other.max),
                either(maxStep, other.maxStep),
                either(maxAge, other.maxAge),
                union(tags, other.tags),
                either(location, other.location),
                accuracy.over(other.accuracy));
    }

    /** The same sensor with its corrections, but with no error and no doubt. */
    public Sensor perfect() {
        return new Sensor(
                id,
                place,
                radius,
                area,
                zone,
                groups,
                null,
                null,
                positionItem,
                null,
                null,
                optimistic,
                unit,
                min,
                max,
                maxStep,
                maxAge,
                tags,
                location,
                new Accuracy(accuracy.gain(), accuracy.offset(), null, null, null));
    }

    public Sensor withGroups(Set<String> others) {
        return placed(others, tags, location);
    }

    /** The same sensor with these tags and this nearest Location. */
    public Sensor inModel(Set<String> itsTags, @Nullable String itsLocation) {
        return placed(groups, itsTags, itsLocation);
    }

    private Sensor placed(Set<String> itsGroups, Set<String> itsTags, @Nullable String itsLocation) {
        return new Sensor(
                id,
                place,
                radius,
                area,
                zone,
                Set.copyOf(itsGroups),
                confidence,
                confidenceItem,
                positionItem,
                reliability,
                sigma,
                optimistic,
                unit,
                min,
                max,
                maxStep,
                maxAge,
                Set.copyOf(itsTags),
                itsLocation,
                accuracy);
    }

    private static Set<String> union(Set<String> some, Set<String> more) {
        Set<String> both = new HashSet<>(some);
        both.addAll(more);
        return Set.copyOf(both);
    }

    private static <T> @Nullable T either(@Nullable T preferred, @Nullable T fallback) {
        return preferred != null ? preferred : fallback;
    }
}
