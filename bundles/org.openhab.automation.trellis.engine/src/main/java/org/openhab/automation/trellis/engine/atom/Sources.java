package org.openhab.automation.trellis.engine.atom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.engine.event.SourceStatus;
import org.openhab.automation.trellis.engine.internal.error.SensorErrors;
import org.openhab.automation.trellis.engine.internal.formula.Currents;
import org.openhab.automation.trellis.engine.internal.formula.Formulas;
import org.openhab.automation.trellis.engine.plan.Atom;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.rule.Flow;
import org.openhab.automation.trellis.engine.rule.TableReader;
import org.openhab.automation.trellis.engine.rule.TableWriter;
import org.openhab.automation.trellis.engine.snapshot.Snapshot;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

/** The sources that a plan uses, wired to its atoms by name and by group. Other Items cost it nothing. */
public final class Sources {
    private final Plan plan;
    private final Flow flow;
    private final Ground ground;
    private final Currents currents;
    private final Map<String, ValueUse> inputUses;
    private final Map<String, Sensor> declared = new LinkedHashMap<>();
    private final Map<String, Sensor> described = new LinkedHashMap<>();
    private final Map<String, Source> sources = new LinkedHashMap<>();
    private final List<AtomRunner> atoms = new ArrayList<>();
    private final Map<String, List<AtomRunner>> byItem = new LinkedHashMap<>();
    private final Map<String, List<AtomRunner>> byGroup = new HashMap<>();
    private final Map<List<AtomRunner>, ReadingAtom[]> readers = new HashMap<>();
    private final Map<Wiring, Wiring> wirings = new HashMap<>();

    public Sources(Plan plan, List<Sensor> site, Flow flow, Ground ground) {
        this(plan, site, flow, ground, new Formulas(plan, flow, change -> {}).currents());
    }

    /** @param currents takes the readings of the sources that formulas read */
    public Sources(Plan plan, List<Sensor> site, Flow flow, Ground ground, Currents currents) {
        this.plan = plan;
        this.currents = currents;
        inputUses = ValueUse.ofInputs(plan);
        this.flow = flow;
        this.ground = ground;
        plan.sensors().forEach(sensor -> declared.put(sensor.id(), sensor));
        site.forEach(sensor -> described.put(sensor.id(), sensor));
        Map<String, ValueUse> uses = ValueUse.in(plan);
        for (Atom atom : plan.atoms()) {
            // Negative ranks make the timers of atoms fire before those of rules.
            AtomRunner runner =
                    runner(atom, atoms.size() - plan.atoms().size(), Objects.requireNonNull(uses.get(atom.id())));
            atoms.add(runner);
            atom.items().forEach(item -> index(byItem, item, runner));
            atom.groups().forEach(group -> index(byGroup, group, runner));
        }
        Stream.of(declared, byItem, described)
                .flatMap(known -> known.keySet().stream())
                .distinct()
                .forEach(this::wire);
        Set<String> groups = sources.values().stream()
                .flatMap(source -> source.sensor().groups().stream())
                .collect(Collectors.toSet());
        currents.named(groups::contains).forEach(this::wire);
    }

    private AtomRunner runner(Atom atom, int rank, ValueUse use) {
        if (atom.cause() instanceof Atom.Silent silent) {
            return new SilentAtom(atom, silent.duration(), rank, flow);
        }
        if (atom.cause() instanceof Atom.Every every) {
            return new ClockAtom(atom, every.period(), rank, flow);
        }
        return new ReadingAtom(atom, ((Atom.When) atom.cause()).condition(), use, rank, flow, sources.values());
    }

    private static void index(Map<String, List<AtomRunner>> index, String name, AtomRunner atom) {
        index.computeIfAbsent(name, key -> new ArrayList<>()).add(atom);
    }

    public void describe(Sensor sensor) {
        redescribe(sensor);
    }

    /** As {@link #describe}. Returns whether the source no longer feeds one of its atoms, or has changed its zone. */
    public boolean redescribe(Sensor sensor) {
        Source source = sources.get(sensor.id());
        List<AtomRunner> fed = source == null ? List.of() : atomsOf(source.sensor());
        Value zone = source == null ? Value.MISSING : source.latest().zone();
        if (sensor.equals(Sensor.named(sensor.id()))) {
            described.remove(sensor.id());
        } else {
            described.put(sensor.id(), sensor);
        }
        wire(sensor.id());
        return source != null
                && !(atomsOf(source.sensor()).containsAll(fed)
                        && source.latest().zone().equals(zone));
    }

    /** Marks the source's Item as deleted. Returns whether the plan uses the source. */
    public boolean withdraw(String id) {
        Source source = sources.get(id);
        if (source != null) {
            source.withdraw();
        }
        return source != null;
    }

    /** Whether a source in the snapshot is no longer used by the plan, or has left the fixed zone that it had. */
    public boolean lostSince(Snapshot snapshot) {
        return snapshot.sources().stream().anyMatch(saved -> {
            Source source = sources.get(saved.id());
            return source == null || (saved.zone() != null && !saved.zone().equals(source.fixedZone()));
        });
    }

    public Coverage coverage(String atom) {
        Coverage coverage = new Coverage(flow.surroundings().zones().areas().keySet());
        sources.values().stream()
                .filter(source -> !source.withdrawn()
                        && atomsOf(source.sensor()).stream()
                                .anyMatch(fed -> fed.atom.id().equals(atom)))
                .forEach(coverage::add);
        return coverage;
    }

    private Sensor sensor(String id) {
        Sensor hosts = described.get(id);
        Sensor own = declared.get(id);
        if (own == null) {
            return plan.classify(hosts != null ? hosts : Sensor.named(id));
        }
        return plan.classify(hosts == null ? own : own.over(hosts));
    }

    private List<AtomRunner> atomsOf(Sensor sensor) {
        return Stream.concat(
                        byItem.getOrDefault(sensor.id(), List.of()).stream(),
                        sensor.groups().stream().flatMap(group -> byGroup.getOrDefault(group, List.of()).stream()))
                .distinct()
                .sorted(Comparator.comparingInt(atom -> atom.rank))
                .toList();
    }

    private void wire(String id) {
        Sensor sensor = sensor(id);
        List<AtomRunner> wanted = atomsOf(sensor);
        boolean inFormulas = currents.reads(sensor);
        if (wanted.isEmpty() && !inFormulas && !uses(id)) {
            return;
        }
        Source source = source(id);
        if (!source.sensor().equals(sensor)) {
            source.describe(sensor);
        }
        source.wiring = wiring(sensor, wanted);
        if (source.current != null) {
            source.current.describe(sensor, source.latest());
        } else if (inFormulas) {
            source.current = currents.add(sensor, source.latest());
        }
        List<SilentAtom.Watch> watches = new ArrayList<>(0);
        for (AtomRunner atom : wanted) {
            if (atom instanceof SilentAtom silent) {
                watches.add(silent.watch(id, source.latest()));
            }
            if (source.zoned()) {
                atom.markZoned();
            }
        }
        source.watches.stream().filter(watch -> !watches.contains(watch)).forEach(SilentAtom.Watch::end);
        source.watches = List.copyOf(watches);
    }

    private Wiring wiring(Sensor sensor, List<AtomRunner> wanted) {
        // Changing metadata would grow this map without end. It only saves memory, so it may be emptied.
        if (wirings.size() > sources.size()) {
            wirings.clear();
        }
        String accuracyItem = sensor.accuracy().accuracyItem();
        Wiring wiring = new Wiring(
                flow,
                ground,
                readers.computeIfAbsent(wanted, key -> key.stream()
                        .filter(ReadingAtom.class::isInstance)
                        .toArray(ReadingAtom[]::new)),
                Stream.concat(Stream.of(sensor.id()), sensor.groups().stream().sorted())
                        .flatMap(name -> Stream.ofNullable(inputUses.get(name)))
                        .toList(),
                SensorErrors.of(sensor),
                accuracyItem == null ? null : source(accuracyItem),
                Objects.requireNonNullElse(sensor.confidence(), 1.0),
                sensor.confidenceItem() == null ? null : source(sensor.confidenceItem()),
                sensor.positionItem() == null ? null : source(sensor.positionItem()));
        return wirings.computeIfAbsent(wiring, first -> first);
    }

    private Source source(String id) {
        Source source = sources.get(id);
        if (source == null) {
            source = new Source(sensor(id), ground);
            sources.put(id, source);
        }
        return source;
    }

    public boolean uses(String id) {
        return sources.containsKey(id);
    }

    public boolean inGroup(String id, String group) {
        Source source = sources.get(id);
        return source != null && source.sensor().groups().contains(group);
    }

    public void take(Reading reading) {
        Source source = sources.get(reading.source());
        if (source != null) {
            source.take(reading);
        }
    }

    public void dropLate(Reading reading) {
        Source source = sources.get(reading.source());
        if (source != null) {
            source.drop(reading, "is older than the reading before it");
        }
    }

    public List<SourceStatus> statuses() {
        return sources.values().stream().map(Source::status).toList();
    }

    public List<Snapshot.SourceMemory> saveSources(TableWriter writer) {
        return sources.values().stream().map(source -> source.save(writer)).toList();
    }

    public List<Snapshot.AtomMemory> saveAtoms(TableWriter writer) {
        return atoms.stream().map(atom -> atom.save(writer)).toList();
    }

    public void load(Snapshot snapshot, TableReader reader) {
        for (Snapshot.SourceMemory memory : snapshot.sources()) {
            Source source = sources.get(memory.id());
            if (source != null) {
                source.load(memory, reader);
            }
        }
        Map<String, Snapshot.AtomMemory> saved =
                snapshot.atoms().stream().collect(Collectors.toMap(Snapshot.AtomMemory::id, memory -> memory));
        for (AtomRunner atom : atoms) {
            Snapshot.AtomMemory memory = saved.get(atom.atom.id());
            if (memory != null && memory.fingerprint().equals(atom.atom.fingerprint())) {
                atom.load(memory, reader);
            }
        }
    }
}
