package org.openhab.automation.trellis.demo.greenhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.demo.api.DemoOptions;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;

class GreenhouseTest {
    private static final Position BED = new Position(15, 30, 0);
    private static final Position OPEN_FIELD = new Position(135, 21, 0);

    /** The same weather each time, so that any difference is the switches' doing. */
    private static Greenhouse afterHalfAnHour(String... switches) {
        Greenhouse greenhouse = new Greenhouse(1, DemoOptions.FEWEST_SENSORS);
        Arrays.stream(switches).forEach(name -> greenhouse.command(name, "ON"));
        for (int second = 0; second < 1800; second += Greenhouse.STEP) {
            greenhouse.step(second);
        }
        return greenhouse;
    }

    private static Bay firstBay(String... switches) {
        return afterHalfAnHour(switches).bays().get(0);
    }

    @Test
    void theFanCoolsAndThePadCoolsFurtherAndMoistens() {
        Bay still = firstBay();
        Bay fanned = firstBay("Fan_Bay1");
        Bay padded = firstBay("Fan_Bay1", "WetPad_Bay1");
        assertThat(fanned.temperature()).isLessThan(still.temperature() - 3);
        assertThat(padded.temperature()).isLessThan(fanned.temperature() - 3);
        assertThat(padded.humidity()).isGreaterThan(fanned.humidity() + 10);
        assertThat(firstBay("WetPad_Bay1", "Fan_Bay2").temperature()).isEqualTo(still.temperature());
    }

    @Test
    void theRoofCoolsAndTheHeaterWarms() {
        assertThat(firstBay("Roof").temperature()).isLessThan(firstBay().temperature() - 0.5);
        assertThat(firstBay("Heater").temperature()).isGreaterThan(firstBay().temperature() + 1);
    }

    @Test
    void waterReachesOnlyItsOwnGround() {
        Greenhouse dry = afterHalfAnHour();
        Greenhouse sprinkled = afterHalfAnHour("Sprinkler_West", "Sprinkler_East");
        Greenhouse dripped = afterHalfAnHour("Valve_Bay1", "Pump", "Valve_Field");
        assertThat(sprinkled.moisture(OPEN_FIELD)).isGreaterThan(dry.moisture(OPEN_FIELD) + 5);
        assertThat(sprinkled.moisture(FloorPlan.CRUST)).isEqualTo(dry.moisture(FloorPlan.CRUST));
        assertThat(dripped.moisture(FloorPlan.CRUST)).isGreaterThan(dry.moisture(FloorPlan.CRUST) + 5);
        assertThat(dripped.moisture(BED)).isGreaterThan(dry.moisture(BED) + 5);
        assertThat(afterHalfAnHour("Valve_Bay1").moisture(BED)).isEqualTo(dry.moisture(BED));
        assertThat(dripped.moisture(OPEN_FIELD)).isEqualTo(dry.moisture(OPEN_FIELD));
    }

    @Test
    void aSwitchReportsItsNewStateAndRefusesOthers() {
        Greenhouse greenhouse = afterHalfAnHour();
        greenhouse.command("Alarm", "ON");
        assertThat(greenhouse.step(7)).contains(new Reading(7, "Alarm", new Value.Text("ON")));
        assertThatThrownBy(() -> greenhouse.command("Alarm", "42")).hasMessage("Alarm takes ON or OFF, not 42.");
        assertThatThrownBy(() -> greenhouse.command("Air_Outside", "ON")).hasMessageContaining("no switch named");
    }

    @ParameterizedTest
    @CsvSource({"27", "28", "29", "2000"})
    void itHasAsManySensorsAsAskedForEachInItsOwnPlace(int sensors) {
        List<Device> devices = new Greenhouse(1, sensors).devices();
        assertThat(devices).filteredOn(device -> device.kind().isProbe()).hasSize(sensors);
        assertThat(devices).extracting(Device::name).doesNotHaveDuplicates();
        assertThat(devices).extracting(Device::position).doesNotHaveDuplicates();
    }
}
