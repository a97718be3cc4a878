package org.openhab.automation.trellis.engine.instance;

import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.lineage.Health;
import org.openhab.automation.trellis.engine.lineage.Lineage;
import org.openhab.automation.trellis.engine.space.Area;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.time.Span;
import org.openhab.automation.trellis.engine.value.Value;

/** Several instances seen as one: a cumulative member, a Kleene step, or all the members of an event. */
public final class Together extends Instance {
    /** Oldest first within a member. */
    private final List<Instance> instances;

    private Together(List<Instance> instances) {
        this.instances = instances;
    }

    /** There must be at least one. */
    public static Instance of(List<Instance> instances) {
        return instances.size() == 1 ? instances.get(0) : new Together(instances);
    }

    /**
     * Stands for the part of a lineage that needs some of these instances and was not looked at. It is unknown, except
     * where none of their sensors works.
     */
    public static Lineage unopened(Iterable<Instance> instances) {
        Set<Health> sensors = new LinkedHashSet<>();
        for (Instance instance : instances) {
            Health health = instance instanceof Sensed sensed ? sensed.chance().health() : null;
            if (health == null || (sensors.add(health) && sensors.size() > 4)) {
                return Lineage.Constant.UNKNOWN;
            }
        }
        return Lineage.both(Lineage.any(List.copyOf(sensors)), Lineage.Constant.UNKNOWN);
    }

    private Instance newest() {
        return instances.get(instances.size() - 1);
    }

    @Override
    public String id() {
        return newest().id();
    }

    @Override
    public long time() {
        return newest().time();
    }

    @Override
    public long tick() {
        return newest().tick();
    }

    @Override
    public double confidence() {
        return newest().confidence();
    }

    @Override
    public Lineage lineage() {
        return Lineage.all(instances.stream().map(Instance::lineage).toList());
    }

    @Override
    protected Value own(Field field) {
        return newest().attribute(field);
    }

    @Override
    public Span span() {
        long begin = Long.MAX_VALUE;
        long end = Long.MIN_VALUE;
        for (Instance instance : instances) {
            Span span = instance.span();
            begin = Math.min(begin, span.begin());
            end = Math.max(end, span.end());
        }
        return new Span(begin, end);
    }

    @Override
    public @Nullable Position point() {
        double x = 0;
        double y = 0;
        double z = 0;
        int count = 0;
        for (Instance instance : instances) {
            Position point = instance.point();
            if (point != null) {
                x += point.x();
                y += point.y();
                z += point.z();
                count++;
            }
        }
        return count == 0 ? null : new Position(x / count, y / count, z / count);
    }

    @Override
    public Area area() {
        // Sources share their areas, which may be slow to hash. Points are made afresh, and are quick.
        Set<Area> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        return Area.union(instances.stream()
                .map(Instance::area)
                .filter(area -> !area.isEmpty() && (area.isPoint() || seen.add(area)))
                .toList());
    }

    @Override
    public List<String> sources() {
        Set<String> sources = new HashSet<>();
        instances.forEach(instance -> sources.addAll(instance.sources()));
        return sources.stream().sorted().toList();
    }
}
