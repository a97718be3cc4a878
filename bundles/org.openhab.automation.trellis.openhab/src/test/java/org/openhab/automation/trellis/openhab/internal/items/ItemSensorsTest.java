package org.openhab.automation.trellis.openhab.internal.items;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.standin.MemoryRegistry;
import org.openhab.core.items.GenericItem;
import org.openhab.core.items.GroupItem;
import org.openhab.core.items.Metadata;
import org.openhab.core.items.MetadataKey;
import org.openhab.core.library.items.NumberItem;

class ItemSensorsTest {
    private final MemoryRegistry.OfItems items = new MemoryRegistry.OfItems();
    private final MemoryRegistry.OfMetadata metadata = new MemoryRegistry.OfMetadata();
    private final Map<String, Sensor> described = new HashMap<>();
    private final MemoryRegistry.OfTags tags = new MemoryRegistry.OfTags();
    private final List<String> deleted = new ArrayList<>();
    private final List<Runnable> afterGrace = new ArrayList<>();
    private boolean fromFiles;
    private final ItemSensors sensors = new ItemSensors(
            new ItemSensors.Registries(items, metadata, key -> fromFiles ? null : metadata.get(key), tags),
            sensor -> described.put(sensor.id(), sensor),
            deleted::add,
            afterGrace::add);

    @Test
    void eachKeyComesFromTheNearestThatHasIt() {
        add(new NumberItem("Probe"), "Bay", "Probes");
        add(new GroupItem("Bay", null), "House");
        add(new GroupItem("Probes", null));
        add(new GroupItem("House", null));
        keys("House", Map.of("confidence", 0.1, "reliability", 0.2, "radius", 3, "zone", "Far"));
        keys("Probes", Map.of("confidence", 0.4, "reliability", 0.5, "zone", "Second"));
        keys("Bay", Map.of("zone", "First"));
        keys("Probe", Map.of("confidence", "0.9", "group", "Extra"));

        assertThat(described.get("Probe"))
                .extracting(Sensor::confidence, Sensor::reliability, Sensor::radius, Sensor::zone, Sensor::groups)
                .containsExactly(0.9, 0.5, 3.0, "First", Set.of("Bay", "Probes", "House", "Extra"));
        assertThat(described.get("Bay").groups()).isEmpty();
    }

    @Test
    void aChangeAboveReachesEveryItemBelowAndNoOther() {
        add(new NumberItem("Probe"), "Bay");
        add(new NumberItem("Other"), "Yard");
        add(new GroupItem("Bay", null), "House");
        add(new GroupItem("House", null), "Bay");
        keys("House", Map.of("confidence", 0.5));
        assertThat(described.get("Probe").confidence()).isEqualTo(0.5);
        described.clear();

        items.update(new GroupItem("Bay", null));

        assertThat(described).containsKey("Probe").doesNotContainKey("Other");
        assertThat(described.get("Probe"))
                .extracting(Sensor::confidence, Sensor::groups)
                .containsExactly(null, Set.of("Bay"));
        items.remove("Probe");
        afterGrace.forEach(Runnable::run);
        assertThat(described.get("Probe")).isEqualTo(Sensor.named("Probe"));
        assertThat(deleted).containsExactly("Probe");
    }

    @Test
    void aFileThatIsReadAgainChangesNothing() {
        fromFiles = true;
        add(new NumberItem("Probe"), "Bay");
        keys("Probe", Map.of("zone", "North"));
        described.clear();

        metadata.remove(new MetadataKey("trellis", "Probe"));
        items.remove("Probe");
        keys("Probe", Map.of("zone", "North"));
        add(new NumberItem("Probe"), "Bay");
        afterGrace.forEach(Runnable::run);

        assertThat(described).isEmpty();
        assertThat(deleted).isEmpty();
    }

    @Test
    void anItemHasItsTagsWithTheirAncestorsAndItsNearestLocation() {
        add(tagged(new NumberItem("Probe"), "Temperature", "Calibrated"), "Station");
        add(tagged(new GroupItem("Station", null), "Sensor"), "Bay");
        add(tagged(new GroupItem("Bay", null), "Glasshouse"), "Farm");
        add(tagged(new GroupItem("Farm", null), "Outdoor"));
        List.of("Property_Temperature", "Equipment_Sensor", "Location_Outdoor").forEach(uid -> tags.add(() -> uid));
        assertThat(described.get("Probe").location()).isEqualTo("Farm");

        tags.add(() -> "Location_Outdoor_Glasshouse");

        assertThat(described.get("Probe"))
                .extracting(Sensor::tags, Sensor::location)
                .containsExactly(Set.of("Property", "Temperature", "Calibrated"), "Bay");
        assertThat(described.get("Station").tags()).isEmpty();
    }

    @Test
    void aBadKeyIsReportedUntilItIsMendedAndTheOthersCount() {
        add(new NumberItem("Probe"));
        keys("Probe", Map.of("lat", 96, "lon", 5, "confidence", 0.7));

        assertThat(sensors.problems()).singleElement().asString().contains("The trellis metadata of Probe", "96");
        assertThat(described.get("Probe").confidence()).isEqualTo(0.7);
        metadata.remove(new MetadataKey("trellis", "Probe"));
        assertThat(sensors.problems()).isEmpty();
    }

    @Test
    void keysInTheValueAreNotIgnoredInSilence() {
        add(new NumberItem("Probe"));
        metadata.add(new Metadata(new MetadataKey("trellis", "Probe"), "x=1, y=2", Map.of()));

        assertThat(sensors.problems()).singleElement().asString().contains("write the keys in its configuration");
    }

    private static GenericItem tagged(GenericItem item, String... tags) {
        item.addTags(tags);
        return item;
    }

    private void add(GenericItem item, String... groups) {
        item.addGroupNames(groups);
        items.add(item);
    }

    private void keys(String item, Map<String, Object> keys) {
        metadata.add(new Metadata(new MetadataKey("trellis", item), "", keys));
    }
}
