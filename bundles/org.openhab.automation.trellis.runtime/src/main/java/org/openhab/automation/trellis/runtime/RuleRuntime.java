package org.openhab.automation.trellis.runtime;

import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.event.Explanation;
import org.openhab.automation.trellis.engine.event.ValueChange;
import org.openhab.automation.trellis.engine.event.WhyNot;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.runtime.host.Clock;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.host.Subscriber;
import org.openhab.automation.trellis.runtime.internal.live.Loop;
import org.openhab.automation.trellis.runtime.output.ActuatorStatus;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.CommandRecord;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.runtime.status.HistoryQuery;
import org.openhab.automation.trellis.runtime.status.Layout;
import org.openhab.automation.trellis.runtime.status.RuleSetStatus;
import org.openhab.automation.trellis.runtime.status.RuntimeStatus;

/** Keeps a host's rule sets running through edits, restarts and overload. Any thread may call any method. */
public final class RuleRuntime implements AutoCloseable {
    private final Clock clock;
    private final Loop loop;

    /**
     * Reads the saved state. Nothing fires until {@link #start}.
     *
     * @param folder for saved state; created if it is missing. While another runtime has it, this one stands down.
     */
    public RuleRuntime(Site site, Path folder, Clock clock, Items items) {
        this.clock = clock;
        loop = new Loop(site, folder, clock, items);
    }

    /** Says that the host's rule engine has started. Readings that have waited for this are taken now. */
    public void start() {
        loop.start();
    }

    /** Says that the host is shutting down: rules stop firing, and one that is removed now is not taken for deleted. */
    public void stop() {
        loop.stop();
    }

    /** Adds, changes or enables a rule set. If its text has mistakes, the last good version runs on. */
    public Compilation put(RuleSet ruleSet) {
        return loop.put(ruleSet);
    }

    /**
     * Deletes a rule set, unless it is put again within five seconds: a host may remove and add one to edit it. It
     * stops firing at once, and sends the {@code cleared} that it owes when that time is over.
     */
    public void remove(String id) {
        loop.remove(id);
    }

    /** Stops a rule set at once, sends the {@code cleared} that it owes and forgets its memory. It stays listed. */
    public void disable(String id) {
        loop.disable(id);
    }

    /** Takes a reading, stamped with the time of arrival in place of its own. Never waits for the rules. */
    public void offer(Reading reading) {
        loop.intake().offer(reading, 0);
    }

    /** As {@link #offer}, for a reading that knows when it was taken. A time in the future counts as now. */
    public void offerTimed(Reading reading) {
        loop.intake().offer(reading, Math.max(0, clock.now() - reading.time()));
    }

    /** Notes that someone other than Trellis commanded an Item, for {@code override}. Never waits for the rules. */
    public void commanded(String item, String command) {
        loop.intake().commanded(item, command);
    }

    /** Replaces what the host knows of one source; {@link Sensor#named} forgets it. Never waits for the rules. */
    public void describe(Sensor sensor) {
        loop.intake().describe(sensor);
    }

    /** Says that an Item was deleted, so that a state which only it could end clears. Never waits for the rules. */
    public void removed(String item) {
        loop.intake().removed(item);
    }

    /** Gives the state that an Item has, however long ago it was set. It is no reading. Never waits for the rules. */
    public void present(String item, Value state) {
        loop.intake().present(item, state);
    }

    /** Notes that a device repeated its state, which confirms a command but is no reading. Never waits for the rules. */
    public void reported(String item, Value state) {
        loop.intake().reported(item, state);
    }

    /** Says whether an Item's Thing is online, as it is until this says otherwise. Never waits for the rules. */
    public void online(String item, boolean online) {
        loop.intake().online(item, online);
    }

    /** Sets how long the history is kept, 90 days at first, and the most that it may take on disk, 100 MB at first. */
    public void keepHistory(Duration age, long bytes) {
        loop.history().keep(age, bytes);
    }

    /** Changes the host's time zone and location. */
    public void relocate(ZoneId timezone, @Nullable Coordinates origin) {
        loop.relocate(timezone, origin);
    }

    /** The site as it stands now, for a trial run. */
    public Site site() {
        return loop.site();
    }

    public long now() {
        return loop.now();
    }

    public void subscribe(Subscriber subscriber) {
        loop.subscribers().add(subscriber);
    }

    /** Waits until all that was offered has been taken, the timers due by now have fired and their commands are out. */
    public void flush() {
        loop.flush();
    }

    public RuntimeStatus status() {
        return loop.status();
    }

    /** The Items that rules hold, wait for or are in trouble with, by name; those of dry runs last. */
    public List<ActuatorStatus> actuators() {
        return loop.actuators();
    }

    /** Every rule set, in order of id. */
    public List<RuleSetStatus> ruleSets() {
        return loop.ruleSets();
    }

    public Optional<RuleSetStatus> ruleSet(String id) {
        return loop.ruleSet(id);
    }

    /** The last good plan of every rule set that is not disabled, by id. Cheap, and never waits for the rules. */
    public Map<String, Plan> plans() {
        return loop.plans();
    }

    /**
     * Whether a state is raised now.
     *
     * @param group its values joined by "/", or null for any group
     */
    public boolean holds(String ruleSet, String state, @Nullable String group) {
        return loop.ask(ruleSet, engine -> engine.raised(state).stream()
                        .anyMatch(raised -> group == null || group.equals(String.join("/", raised))))
                .orElse(false);
    }

    /** The present confidence of a state in each group for which it is raised. */
    public Map<List<String>, Double> chances(String ruleSet, String state) {
        return loop.ask(ruleSet, engine -> {
                    Map<List<String>, Double> chances = new LinkedHashMap<>();
                    engine.raised(state).forEach(group -> chances.put(group, engine.chance(state, group)));
                    return Collections.unmodifiableMap(chances);
                })
                .orElse(Map.of());
    }

    /** Each {@code <value>} of a running rule set in each of its groups, with the time of its last change. */
    public List<ValueChange> values(String ruleSet) {
        return loop.ask(ruleSet, engine -> List.copyOf(engine.values())).orElse(List.of());
    }

    /** How far a rule has got, for at most {@code limit} of its groups. */
    public List<WhyNot> whyNot(String ruleSet, String event, int limit) {
        return loop.ask(ruleSet, engine -> List.copyOf(engine.whyNot(event, limit)))
                .orElse(List.of());
    }

    /** Empty unless the rule set is running. */
    public Optional<Layout> layout(String ruleSet) {
        return loop.ask(
                ruleSet,
                engine -> new Layout(
                        List.copyOf(engine.sources()),
                        engine.zones(),
                        engine.projection().orElse(null)));
    }

    /** The newest events of the history whose id is above {@code afterId}, newest first. */
    public List<EventRecord> events(long afterId, int limit) {
        return events(HistoryQuery.newest(limit).after(afterId));
    }

    /** Newest first. */
    public List<EventRecord> events(HistoryQuery query) {
        List<EventRecord> events = new ArrayList<>();
        scanEvents(query, events::add);
        return Collections.unmodifiableList(events);
    }

    /** Gives events newest first, holding none, for as long as the visitor returns true. */
    public void scanEvents(HistoryQuery query, Predicate<EventRecord> visitor) {
        loop.history().scanEvents(query, visitor);
    }

    public Optional<EventRecord> event(long id) {
        return loop.history().event(id);
    }

    /** Explains an event of the history, on the caller's thread if that has not been done yet. */
    public Optional<Explanation> explain(long id) {
        return loop.history().explain(id);
    }

    /** The latest commands and updates, those of dry runs too, newest first. */
    public List<Command> commands(int limit) {
        return commands(HistoryQuery.newest(limit)).stream()
                .map(CommandRecord::command)
                .toList();
    }

    /** Newest first. */
    public List<CommandRecord> commands(HistoryQuery query) {
        List<CommandRecord> commands = new ArrayList<>();
        scanCommands(query, commands::add);
        return Collections.unmodifiableList(commands);
    }

    /** Gives commands newest first, holding none, for as long as the visitor returns true. */
    public void scanCommands(HistoryQuery query, Predicate<CommandRecord> visitor) {
        loop.history().scanCommands(query, visitor);
    }

    /** The time from which the history reaches. */
    public long historySince() {
        return loop.history().since();
    }

    /** The latest readings of all sources, used by a rule or not, from this time on and in order of arrival. */
    public List<Reading> recentReadings(long since) {
        return loop.intake().recent(null, since);
    }

    /** Likewise for one source. */
    public List<Reading> recentReadings(String source, long since) {
        return loop.intake().recent(source, since);
    }

    /** Saves the state and ends the threads. It sends no {@code cleared}: what is owed stays owed. */
    @Override
    public void close() {
        loop.close();
    }
}
