package org.openhab.automation.trellis.engine.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.openhab.automation.trellis.engine.space.Samples.at;
import static org.openhab.automation.trellis.engine.space.Samples.box;
import static org.openhab.automation.trellis.engine.space.Samples.circle;
import static org.openhab.automation.trellis.engine.space.Samples.relation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ZonesTest {
    @Test
    void theFirstDeclaredZoneWinsAndEdgesCount() {
        Map<String, Area> areas = new LinkedHashMap<>();
        areas.put("Nothing", Area.empty());
        areas.put("Pivot", circle(10, 10, 3));
        areas.put("West", box(0, 0, 10, 20));
        areas.put("East", box(10, 0, 20, 20));
        Zones zones = new Zones(areas);
        assertThat(zones.covering(at(11, 11))).isEqualTo("Pivot");
        assertThat(zones.covering(at(10, 1))).isEqualTo("West");
        assertThat(zones.covering(at(20.0009, 1))).isEqualTo("East");
        assertThat(zones.covering(at(20.0011, 1))).isNull();
        assertThat(zones.covering(at(Double.NaN, 1))).isNull();
        assertThat(new Zones(Map.of()).covering(at(0, 0))).isNull();
    }

    @Test
    void theIndexAgreesWithAFullScanWhereZonesCrowd() {
        Random random = new Random(9);
        Map<String, Area> areas = new LinkedHashMap<>(Map.of("Far", box(5000, 0, 5010, 10)));
        for (int i = 0; i < 200; i++) {
            int x = random.nextInt(50);
            int y = random.nextInt(50);
            areas.put("Z" + i, i % 2 == 0 ? circle(x, y, 2) : box(x, y, x + 3, y + 2));
        }
        Zones zones = new Zones(areas);
        for (int i = 0; i < 1000; i++) {
            Position position = at(random.nextInt(110) / 2.0, random.nextInt(110) / 2.0);
            String first = areas.keySet().stream()
                    .filter(name -> relation(Area.at(position), areas.get(name)).within())
                    .findFirst()
                    .orElse(null);
            assertThat(zones.covering(position)).isEqualTo(first);
        }
    }

    @Test
    void amongAThousandZonesFewAreTestedFromAnyThread() {
        Map<String, Area> areas = new LinkedHashMap<>();
        for (int i = 0; i < 1000; i++) {
            areas.put("Z" + i, box(i % 40 * 10, i / 40 * 10, i % 40 * 10 + 10, i / 40 * 10 + 10));
        }
        Zones zones = new Zones(areas);
        BoxIndex index = new BoxIndex(
                areas.values().stream().map(area -> area.outline().reach()).toList());
        IntStream.range(0, 1000).parallel().forEach(i -> {
            Position position = at(i % 40 * 10 + 3, i / 40 * 10 + 4);
            assertThat(zones.covering(position)).isEqualTo("Z" + i);
            List<Integer> tested = new ArrayList<>();
            index.first(position, box -> !tested.add(box));
            assertThat(tested).contains(i).hasSizeLessThanOrEqualTo(4);
        });
    }
}
