package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.engine.space.Position;
import org.openhab.automation.trellis.engine.value.Reading;
import org.openhab.automation.trellis.engine.value.Value;
import org.openhab.automation.trellis.language.RuleCompiler;

/** Tables that name a device in each row, and tables of positions. */
class DevicesTest {
    private static final String SOIL = "Station,Date,VW,C\nS1,2012-06-13,0.2,11\nS2,2012-06-13,,12\n";

    @Test
    void valuesBelongToDeviceAndColumn() throws IOException {
        assertThat(Sample.of(SOIL, Sample.utc().sourceColumn("station"), "S1_VW", "S2_VW", "S2_c")
                        .lines())
                .containsExactly("2012-06-13T00:00:00Z S1_VW 0.2", "2012-06-13T00:00:00Z S2_c 12");
    }

    @Test
    void aForgottenOrMisspeltSourceColumnIsPointedOut() throws IOException {
        assertThat(Sample.of(SOIL, "S1_VW").report()).contains("--source-column");
        assertThatThrownBy(() -> Sample.of(SOIL, Sample.utc().sourceColumn("Staton"), "S1_VW"))
                .hasMessageContaining("Did you mean 'Station'?");
    }

    @Test
    void ofSeveralFilesOnlySomeNeedTheSourceColumn() throws IOException {
        List<Input> inputs = List.of(Sample.input(SOIL), Sample.input("Date,Rain\n2012-06-12,4"));
        Sample sample =
                Sample.of(inputs, Sample.needs("Rain", "S1_VW"), Sample.utc().sourceColumn("Station"));
        assertThat(sample.values()).containsExactly("4", "0.2");
        assertThat(sample.report()).containsOnlyOnce("has no column 'Station'");
    }

    @Test
    void aValueColumnBelongsToTheDeviceItself() throws IOException {
        String text = "probe,time,value\nP,2026-06-13,1\n";
        assertThat(Sample.of(text, Sample.utc().sourceColumn("probe"), "P").values())
                .containsExactly("1");
        assertThat(Sample.of(text, Sample.utc().sourceColumn("probe"), "P_value")
                        .values())
                .containsExactly("1");
    }

    @Test
    void coordinatesArePositionReadingsUnlessThereWasNoFix() throws IOException {
        Sample sample = Sample.of("""
                collar,lat,lng,time_stamp,month
                C,37.01,-3.01,2022-03-01T00:00:00Z,3
                C,1.00390631,0,2022-03-01T00:30:00Z,3
                C,96,-3.01,2022-03-01T01:00:00Z,3
                C,37.02,,2022-03-01T01:30:00Z,3
                """, Sample.utc().sourceColumn("collar"), "C");
        assertThat(sample.readings())
                .extracting(Reading::value)
                .containsExactly(new Value.Location(new Coordinates(37.01, -3.01, 0)));
        assertThat(sample.summary().dropped()).isEqualTo(3);
    }

    @Test
    void zeroIsRealOnThePrimeMeridian() throws IOException {
        String text = "source,time,lat,lon\nC,2022-03-01,51.4,0\nC,2022-03-02,51.4,0.001\n";
        assertThat(Sample.of(text, "C").readings()).hasSize(2);
    }

    @Test
    void aColumnFillsAGroupOfItsNameAndAStationPlacesItsSensors() throws IOException {
        Needs needs = new Needs(Set.of(), Set.of("C"), Set.of("C"), Set.of());
        Input stations = Sample.input("Stations\nEasting;Northing;Station;Zone\n10,5;20;S1;North\n1;bad;S2;\n");
        Sample sample = Sample.of(
                List.of(Sample.input(SOIL)),
                needs,
                Sample.utc().sourceColumn("Station").positions(stations));
        assertThat(sample.values()).containsExactly("11", "12");
        assertThat(sample.sensors())
                .extracting(Sensor::id, Sensor::groups, Sensor::place, Sensor::zone)
                .containsExactly(
                        tuple("S1_C", Set.of("C"), new Value.Point(new Position(10.5, 20, 0)), "North"),
                        tuple("S2_C", Set.of("C"), Value.MISSING, null));
        assertThat(sample.report()).contains("in:4: unreadable: 'bad' is not a distance", "no row places 'S2_C'");
    }

    @Test
    void aTableOfPositionsMayFillAGroup() throws IOException {
        Needs needs = new Needs(Set.of(), Set.of("Probes", "Fans"), Set.of("Probes", "Fans"), Set.of());
        Input table = Sample.input("id,lat,lon,group\nA,52,4,Probes\nB,52,4.1,\n");
        Sample sample = Sample.of(
                List.of(Sample.input("time,A,B\n2026-06-13,1,2")),
                needs,
                Sample.utc().positions(table));
        assertThat(sample.values()).containsExactly("1");
        assertThat(sample.summary().missing()).containsExactly(new Summary.Missing("Fans", true, Optional.empty()));
    }

    @Test
    void actuatorsAreReadButNeverLacking() throws IOException {
        Set<String> actuators = Set.of("Valves", "Pump");
        Sensor valve = Sensor.named("V1").withGroups(Set.of("Valves"));
        Needs needs = new Needs(Set.of("Soil", "Valves", "Pump"), actuators, Set.of(), Set.of(), Map.of(), actuators)
                .with(List.of(valve, Sensor.named("V2").withGroups(Set.of("Valves"))));
        Needs other = Sample.needs("Pump");
        String text = "time,Soil,V1\n2026-06-13,1,ON";
        assertThat(Sample.of(List.of(Sample.input(text)), needs, Sample.utc()).report())
                .contains("2 readings used")
                .doesNotContain("lacks");
        assertThat(Sample.of(List.of(Sample.input(text)), needs.and(other), Sample.utc())
                        .summary()
                        .missing())
                .extracting(Summary.Missing::name)
                .containsExactly("Pump");
    }

    @Test
    void needsFollowGroupsHelperItemsAndFields() {
        Plan plan = RuleCompiler.compile("""
                        <cepl>
                          <sensors><sensor id="Cam" group="Cams" confidenceitem="Score"/><sensor id="Idle"/></sensors>
                          <atomset><atom>
                            <id>Seen</id><sources><group>Cams</group><group>Traps</group><src>Eye</src></sources>
                            <otherattrs><attr>pest</attr></otherattrs>
                          </atom></atomset>
                          <ceset><ce><id>Pest</id><eventset><event><evn>Seen</evn></event></eventset></ce></ceset>
                        </cepl>
                        """).orThrow();
        assertThat(Needs.of(plan, List.of()))
                .isEqualTo(new Needs(
                        Set.of("Cam", "Score", "Eye"), Set.of("Cams", "Traps"), Set.of("Traps"), Set.of("pest")));
    }
}
