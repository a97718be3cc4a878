package org.openhab.automation.trellis.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.event.Event;
import org.openhab.automation.trellis.engine.event.Listener;
import org.openhab.automation.trellis.engine.event.Notice;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.internal.guard.Arbiter;
import org.openhab.automation.trellis.runtime.internal.guard.Ledger;
import org.openhab.automation.trellis.runtime.internal.guard.Outlet;
import org.openhab.automation.trellis.runtime.internal.run.Feed;
import org.openhab.automation.trellis.runtime.internal.run.Timeline;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.runtime.output.Trouble;

/**
 * An arbiter with devices that can fail, on one thread. Time goes in seconds from noon, and the commands of each second are
 * answered within it.
 */
final class Plant implements Outlet, Listener {
    /** Such as "5 Fan ON", with the time in seconds: what the host has accepted. */
    final List<String> sent = new ArrayList<>();

    /** Such as "60 Fan OFFLINE", or "70 Fan over". */
    final List<String> troubles = new ArrayList<>();

    final List<String> notices = new ArrayList<>();

    /** Where the devices really stand. */
    final Map<String, String> devices = new TreeMap<>();

    /** Which commands the host refuses, and which a device that is online does not hear. */
    Predicate<Command> refuses = command -> false;

    Predicate<Command> loses = command -> false;

    /** Hears of each command that the host accepts, once it has had its effect. */
    Consumer<Command> watcher = command -> {};

    /** Whether devices report their state after a command. */
    boolean reports = true;

    /** Whether the host has stopped sending. */
    boolean stalled;

    Arbiter arbiter = new Arbiter(Rules.NOON, this);
    long now = Rules.NOON;

    private final Set<String> offline = new TreeSet<>();
    private final Map<String, Sensor> described = new TreeMap<>();
    private final Map<String, Feed.Setup> setups = new LinkedHashMap<>();
    private final Map<String, Feed> feeds = new LinkedHashMap<>();
    private final Deque<Outgoing> outbox = new ArrayDeque<>();
    private final List<Ledger> disk = new ArrayList<>();
    private Timeline timeline = new Timeline(arbiter, now);

    private record Outgoing(Command command, boolean owes) {}

    /** A state that is raised while its source, which has the same name, is above 0. */
    static String state(String id, String... actions) {
        return "<ce><id>%sState</id><state on='%s > 0'/>%s</ce>".formatted(id, id, actions(actions));
    }

    /** An event at each reading of the source Pulse. */
    static String pulse(String... actions) {
        return "<ce><id>Shot</id><eventset><event><evn>Pulses</evn></event></eventset>%s</ce>"
                .formatted(actions(actions));
    }

    static String ruleSet(String actuators, String... rules) {
        return "<cepl><actuators>%s</actuators><atomset><atom><id>Pulses</id><sources><src>Pulse</src></sources></atom></atomset><ceset>%s</ceset></cepl>"
                .formatted(actuators, String.join("\n", rules));
    }

    static Plant of(String actuators, String... rules) {
        return new Plant().put("main", ruleSet(actuators, rules));
    }

    /** Adds or edits a rule set. */
    Plant put(String id, String xml) {
        Plan plan = Rules.plan(xml);
        setups.put(id, new Feed.Setup(id, plan, Rules.SITE, plan.settings().dryRun(), this));
        Feed old = feeds.get(id);
        feeds.put(
                id,
                old == null
                        ? new Feed(setups.get(id), arbiter, now)
                        : new Feed(setups.get(id), arbiter, old.save(now), 0, now));
        return relink().settle();
    }

    Plant delete(String id) {
        feeds.remove(id);
        setups.remove(id);
        arbiter.retire(id);
        return relink().settle();
    }

    /** Raises the states of these sources in one instant. */
    Plant raise(String... sources) {
        Stream.of(sources).forEach(source -> offer(source, 1));
        return settle();
    }

    Plant clear(String... sources) {
        Stream.of(sources).forEach(source -> offer(source, 0));
        return settle();
    }

    Plant read(String source, double value) {
        return offer(source, value).settle();
    }

    /** Takes a reading, and leaves the instant open for more. A crash can only lose what has happened since. */
    Plant offer(String source, double value) {
        disk.add(arbiter.changes());
        timeline.accept(Rules.reading(now, source, value));
        return this;
    }

    Plant report(String item, String state) {
        arbiter.reported(item, Values.parse(state));
        return settle();
    }

    Plant byHand(String item, String command) {
        arbiter.commanded(item, command);
        deliver(item, command);
        return settle();
    }

    Plant online(String item, boolean online) {
        if (online) {
            offline.remove(item);
        } else {
            offline.add(item);
        }
        arbiter.online(item, online);
        return settle();
    }

    Plant describe(String item, String... groups) {
        described.put(item, Sensor.named(item).withGroups(Set.of(groups)));
        arbiter.describe(described.get(item));
        return settle();
    }

    /** Goes on to this second. */
    Plant until(long second) {
        while (second() < second) {
            now += 1000;
            timeline.approach(now);
            settle();
            if (second() % 5 == 0) {
                disk.add(arbiter.changes());
            }
        }
        return this;
    }

    long second() {
        return (now - Rules.NOON) / 1000;
    }

    /**
     * Kills the host, with the commands that it had not yet sent, and starts it again from what is on disk.
     *
     * @param downtime in seconds
     */
    Plant kill(long downtime) {
        Map<String, Feed.Saved> memories = new LinkedHashMap<>();
        feeds.forEach((id, feed) -> memories.put(id, feed.save(now)));
        outbox.clear();
        now += downtime * 1000;
        arbiter = new Arbiter(now, this);
        described.values().forEach(arbiter::describe);
        offline.forEach(item -> arbiter.online(item, false));
        Ledger ledger = Ledger.merge(disk);
        disk.clear();
        disk.add(ledger);
        arbiter.restore(ledger, now);
        ledger.ruleSets().stream().filter(id -> !feeds.containsKey(id)).forEach(arbiter::retire);
        memories.forEach((id, memory) -> feeds.put(id, new Feed(setups.get(id), arbiter, memory, 0, now)));
        return relink().settle();
    }

    /** Ends the instant, and answers commands until no more come. */
    Plant settle() {
        do {
            timeline.advance(now);
            timeline.finish();
        } while (answer());
        return this;
    }

    @Override
    public void send(Command command, @Nullable Command owed) {
        if (!command.dryRun()) {
            outbox.add(new Outgoing(command, owed != null));
        }
    }

    @Override
    public void trouble(Trouble trouble) {
        troubles.add(second() + " " + trouble.item() + " " + (trouble.begins() ? trouble.cause() : "over"));
        timeline.later(trouble.reading());
    }

    @Override
    public void event(Event event) {}

    @Override
    public void notice(String ruleSet, Notice notice) {
        notices.add(notice.message());
    }

    private boolean answer() {
        if (stalled || outbox.isEmpty()) {
            return false;
        }
        for (Outgoing each : List.copyOf(outbox)) {
            Command command = outbox.remove().command();
            if (each.owes()) {
                disk.add(arbiter.changes());
            }
            if (refuses.test(command)) {
                arbiter.refused(command, "It is refused.");
                continue;
            }
            sent.add(second() + " " + command.item() + " " + command.text());
            arbiter.sent(command, now - command.time());
            if (!loses.test(command)) {
                deliver(command.item(), command.text());
            }
            watcher.accept(command);
        }
        return true;
    }

    private void deliver(String name, String command) {
        List<String> members = described.values().stream()
                .filter(sensor -> sensor.groups().contains(name))
                .map(Sensor::id)
                .toList();
        for (String item : members.isEmpty() ? List.of(name) : members) {
            if (!offline.contains(item)) {
                devices.put(item, command);
                if (reports) {
                    arbiter.reported(item, Values.parse(command));
                }
            }
        }
    }

    private Plant relink() {
        timeline = new Timeline(arbiter, now);
        feeds.values().forEach(timeline::add);
        return this;
    }

    private static String actions(String... actions) {
        return Stream.of(actions).map(action -> "<action " + action + "/>").collect(Collectors.joining());
    }
}
