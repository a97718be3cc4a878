package org.openhab.automation.trellis.engine.atom;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.expression.Field;
import org.openhab.automation.trellis.engine.instance.Computed;
import org.openhab.automation.trellis.engine.instance.Detection;
import org.openhab.automation.trellis.engine.instance.Origin;
import org.openhab.automation.trellis.engine.instance.Wording;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.Limits;
import org.openhab.automation.trellis.engine.rule.TableReader;
import org.openhab.automation.trellis.engine.rule.TableWriter;
import org.openhab.automation.trellis.engine.rule.Timers;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Value;

/** An atom that has one certain instance when a source has been quiet for too long. */
final class SilentAtom extends AtomRunner {
    private final long duration;
    private final Map<String, Watch> watches = new LinkedHashMap<>();

    /** The wait for one source. */
    final class Watch {
        private final String name;
        private final Timers.Timer timer;
        private Origin origin;

        private Watch(String name, Origin origin) {
            this.name = name;
            this.origin = origin;
            timer = flow.timers().create(atom.id(), rank, name, () -> sendCertain(this.origin.withoutDoubt()));
            timer.set(flow.time() + duration);
        }

        void heard(Origin from) {
            origin = from;
            zoned = zoned || from.zone() instanceof Value.Text;
            timer.set(flow.time() + duration);
        }

        boolean silent() {
            return timer.due() == Timers.NEVER;
        }

        void end() {
            timer.set(Timers.NEVER);
            watches.remove(name);
        }
    }

    SilentAtom(Atom atom, long duration, int rank, Flow flow) {
        super(atom, rank, flow);
        this.duration = duration;
        atom.events().forEach(type -> flow.outlet(type).connect(this::take));
    }

    /** Watches from now, unless the source is watched already. */
    Watch watch(String name, Origin origin) {
        Watch watch = watches.computeIfAbsent(name, key -> new Watch(name, origin));
        watch.origin = origin;
        return watch;
    }

    /** A computed sensor is watched from its first event, since its groups are not known before. */
    private void take(Detection event) {
        Value.Text source = Computed.sensorOf(atom, event);
        String name = source.text();
        if (watches.containsKey(name) || watches.size() < Limits.GROUPS) {
            Origin origin = new Origin(source, null, event.point(), event.area(), event.attribute(Field.ZONE));
            watch(name, origin).heard(origin);
        }
    }

    @Override
    public Stream<Origin> origins() {
        return watches.values().stream().map(watch -> watch.origin);
    }

    @Override
    public Optional<String> whyQuiet() {
        return Optional.of("That needs a sensor to fall silent for " + Wording.duration(duration) + ".");
    }

    @Override
    Snapshot.AtomMemory save(TableWriter writer) {
        Map<String, Long> due = new LinkedHashMap<>();
        Map<String, Integer> origins = new LinkedHashMap<>();
        watches.forEach((name, watch) -> {
            origins.put(name, writer.origin(watch.origin));
            if (!watch.silent()) {
                due.put(name, watch.timer.due());
            }
        });
        return new Snapshot.AtomMemory(atom.id(), atom.fingerprint(), zoned, due, Map.of(), origins);
    }

    @Override
    void load(Snapshot.AtomMemory memory, TableReader reader) {
        zoned |= memory.zoned();
        memory.watched().forEach((name, index) -> {
            Watch watch = watches.get(name);
            if (watch == null && atom.events().isEmpty()) {
                return;
            }
            // A sensor that stays put is where its description says now; any other is where it was last heard.
            if (watch == null || watch.origin.position() == null) {
                watch = watch(name, reader.origin(index));
            }
            Long due = memory.due().get(name);
            watch.timer.set(due == null ? Timers.NEVER : due + reader.waitShift());
        });
    }
}
