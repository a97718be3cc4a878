package org.openhab.automation.trellis.openhab.internal.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.value.Values;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.host.RuleSet;
import org.openhab.automation.trellis.runtime.output.EventRecord;
import org.openhab.automation.trellis.standin.MemoryRegistry;
import org.openhab.core.events.Event;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.events.GroupStateUpdatedEvent;
import org.openhab.core.items.events.ItemEventFactory;
import org.openhab.core.items.events.ItemStateChangedEvent;
import org.openhab.core.library.items.NumberItem;
import org.openhab.core.library.items.SwitchItem;
import org.openhab.core.library.types.DecimalType;
import org.openhab.core.library.types.OnOffType;
import org.openhab.core.thing.ChannelUID;
import org.openhab.core.thing.Thing;
import org.openhab.core.thing.ThingStatus;
import org.openhab.core.thing.ThingStatusInfo;
import org.openhab.core.thing.ThingUID;
import org.openhab.core.thing.events.ThingStatusInfoChangedEvent;
import org.openhab.core.thing.link.ItemChannelLink;
import org.openhab.core.thing.link.ItemChannelLinkRegistry;
import org.openhab.core.types.Command;
import org.openhab.core.types.RefreshType;
import org.openhab.core.types.UnDefType;

class ItemFeedTest {
    private static final String XML = """
            <cepl>
              <atomset>
                <atom><id>Any</id><sources><src>Probe</src><src>Max</src></sources></atom>
                <atom><id>Hot</id><sources><src>Temp</src></sources><when>value > 30</when></atom>
              </atomset>
              <ceset>
                <ce><id>Seen</id><query>EVENT SEQ(Any a) WITHIN 1 hour RETURN a.value AS value</query></ce>
                <ce><id>TooHot</id><state from="Hot"/><action item="Fans" command="ON" cleared="OFF" override="1 hour"/></ce>
              </ceset>
            </cepl>
            """;
    private static final ThingUID DEVICE = new ThingUID("device");

    private final MemoryRegistry.OfItems items = new MemoryRegistry.OfItems();
    private final MemoryRegistry.OfThings things = new MemoryRegistry.OfThings();
    private final ItemChannelLinkRegistry links = new ItemChannelLinkRegistry();
    private final ManualClock clock = new ManualClock(0);
    private final List<String> sent = new CopyOnWriteArrayList<>();
    private RuleRuntime runtime;
    private ItemFeed feed;

    private record Device(ThingUID getUID, ThingStatus getStatus, boolean isEnabled) implements Thing {}

    @BeforeEach
    void start(@TempDir Path folder) {
        Stream.of("Probe", "Temp", "A", "B").map(NumberItem::new).forEach(items::add);
        items.add(new GroupItem("Max", new NumberItem("Max")));
        GroupItem fans = new GroupItem("Fans", new SwitchItem("Fans"));
        fans.addMember(items.add(new SwitchItem("Fan")));
        items.add(fans);
        things.add(new Device(DEVICE, ThingStatus.ONLINE, true));
        Stream.of("Probe", "Fan").forEach(item -> links.add(new ItemChannelLink(item, new ChannelUID(DEVICE, item))));
        Site site = new Site(ZoneOffset.UTC, null, List.of(Sensor.named("Fan").withGroups(Set.of("Fans"))));
        runtime = new RuleRuntime(site, folder, clock, command -> sent.add(command.text()));
        feed = new ItemFeed(items, things, links, item -> Set.of(), runtime, clock::now);
        feed.open();
        runtime.put(new RuleSet("set", "Set", RuleSet.Origin.FILE, XML, false)).orThrow();
        runtime.start();
        runtime.flush();
        clock.pass(60_000);
    }

    @AfterEach
    void stop() {
        runtime.close();
    }

    @Test
    void aGuessAndAnUndefinedStateAreNoReadings() {
        feed.receive(ItemEventFactory.createStateEvent(
                "Probe", new DecimalType(1), "org.openhab.core.autoupdate.optimistic"));
        feed.receive(ItemEventFactory.createStateEvent("Probe", new DecimalType(2), "org.openhab.core.autoupdate"));
        feed.receive(ItemEventFactory.createStateEvent("Probe", UnDefType.UNDEF, null));
        feed.receive(new ItemStateChangedEvent("Probe", new DecimalType(3)));
        update("Unknown", 4);

        assertThat(readings()).containsExactly("2");
    }

    @Test
    void theOldValueIsNoReadingAtAReconnectButANewOneIs() {
        update("Probe", 1);
        status(ThingStatus.OFFLINE);
        update("Probe", 1);
        status(ThingStatus.ONLINE);
        update("Probe", 1);
        assertThat(readings()).containsExactly("1");

        update("Probe", 1);
        status(ThingStatus.OFFLINE);
        status(ThingStatus.ONLINE);
        update("Probe", 2);

        assertThat(readings()).containsExactly("1", "1", "2");
    }

    @Test
    void onlyThePromptAnswerToARefreshIsARepeat() {
        update("Probe", 1);
        command("Probe", RefreshType.REFRESH, null);
        update("Probe", 1);
        assertThat(readings()).containsExactly("1");

        command("Probe", RefreshType.REFRESH, null);
        clock.pass(Expected.PATIENCE.toMillis() + 1);
        update("Probe", 1);

        assertThat(readings()).containsExactly("1", "1");
    }

    @Test
    void aGroupsStateIsAReadingOnlyIfAMembersReadingBearsItOut() {
        maximum("A", 30);
        update("A", 35);
        maximum("A", 35);
        update("B", 20);
        maximum("B", 35);
        feed.receive(ItemEventFactory.createStateEvent("B", UnDefType.UNDEF, null));
        maximum("B", 35);
        update("A", 35);
        maximum("A", 35);
        feed.receive(
                ItemEventFactory.createStateEvent("B", new DecimalType(50), "org.openhab.core.autoupdate.optimistic"));
        maximum("B", 50);
        update("B", 50);
        maximum("B", 50);

        assertThat(readings()).containsExactly("35", "35", "50");
    }

    @Test
    void anotherMembersReadingDoesNotBearOutARestoredOrGuessedMaximum() {
        GroupItem restored = new GroupItem("Max", new NumberItem("Max"));
        restored.setState(new DecimalType(35));
        items.update(restored);
        update("B", 20);
        maximum("B", 35);
        feed.receive(
                ItemEventFactory.createStateEvent("A", new DecimalType(50), "org.openhab.core.autoupdate.optimistic"));
        maximum("A", 50);
        update("B", 21);
        maximum("B", 50);

        assertThat(readings()).isEmpty();
    }

    @Test
    void aCommandThatAGroupForwardsWithNoSourceIsStillOurs() {
        update("Temp", 35);
        command("Fans", OnOffType.ON, ItemOutlet.SOURCE);
        command("Fan", OnOffType.ON, null);
        command("Fan", RefreshType.REFRESH, null);
        update("Temp", 20);
        assertThat(sent).containsExactly("ON", "OFF");

        command("Fan", OnOffType.ON, null);
        update("Temp", 35);
        update("Temp", 20);

        assertThat(sent).containsExactly("ON", "OFF");
    }

    @Test
    void anOffIsSentAgainWhenTheThingIsBackThoughAnotherIsDisabled() {
        ThingUID spare = things.add(new Device(new ThingUID("spare"), ThingStatus.UNINITIALIZED, false))
                .getUID();
        links.add(new ItemChannelLink("Fan", new ChannelUID(spare, "relay")));
        update("Temp", 35);
        status(ThingStatus.OFFLINE);
        update("Temp", 20);
        sent.clear();

        status(ThingStatus.ONLINE);

        assertThat(sent).containsExactly("OFF");
    }

    private void update(String item, double value) {
        receive(ItemEventFactory.createStateEvent(item, new DecimalType(value), null));
    }

    private void maximum(String member, double value) {
        receive(new GroupStateUpdatedEvent("Max", member, new DecimalType(value)));
    }

    private void command(String item, Command command, @Nullable String source) {
        receive(ItemEventFactory.createCommandEvent(item, command, source));
    }

    private void status(ThingStatus status) {
        receive(new ThingStatusInfoChangedEvent(DEVICE, new ThingStatusInfo(status)));
    }

    private void receive(Event event) {
        clock.pass(1);
        feed.receive(event);
        runtime.flush();
    }

    /** The values that reached the rules, oldest first. */
    private List<String> readings() {
        runtime.flush();
        return runtime.events(0, 100).stream()
                .sorted(Comparator.comparingLong(EventRecord::id))
                .map(event -> Values.display(event.attributes().get("value")))
                .toList();
    }
}
