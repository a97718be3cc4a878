package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which group sees what. */
class GroupsTest {
    private static String farm(String atoms, String events) {
        return """
                <cepl>
                  <sensors>
                    <sensor id="n1" zone="N" group="Air"/><sensor id="n2" zone="N" group="Air Roof"/>
                    <sensor id="s1" zone="S" group="Air"/><sensor id="dn" zone="N"/><sensor id="ds" zone="S"/>
                  </sensors>
                  <atomset>
                    <atom><id>Temp</id><sources><group>Air</group></sources></atom>
                    <atom><id>Hot</id><sources><group>Air</group></sources><when>value > 30</when></atom>
                    <atom><id>Door</id><sources><src>dn</src><src>ds</src></sources></atom>
                    %s
                  </atomset>
                  <ceset>%s</ceset>
                </cepl>""".formatted(atoms, events);
    }

    private static final String MEAN = """
            <ce><id>Mean</id><groupby>zone</groupby>
              <eventset><event><evn>Temp</evn><usestrategy>cumulative</usestrategy>
                <consumestrategy>reserve</consumestrategy><timewindow>10 s</timewindow></event></eventset>
              <constructorfunction><cfunc><attr>value</attr><func>avg(Temp.value)</func></cfunc></constructorfunction>
            </ce>""";

    private static List<String> seen(Farm farm, String id) {
        return farm.seen().stream().filter(name -> name.startsWith(id)).toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<groupby>zone</groupby>"})
    void holdsAsksAboutTheSourcesOfTheSameZone(String grouping) {
        Farm farm = new Farm(farm(
                "",
                Farm.query("E", "EVENT SEQ(Door d) WHERE holds(Warm) GROUP BY zone") + "<ce><id>Warm</id>" + grouping
                        + "<state from='Hot'/></ce>"));
        assertThat(farm.whyNot("E")).anyMatch(reason -> reason.contains("Warm is not raised"));
        farm.read(0, "n1", 35)
                .restart(0, 0)
                .read(1, "ds", 1)
                .read(2, "dn", 1)
                .read(3, "n1", 20)
                .read(4, "dn", 1);
        assertThat(seen(farm, "E")).containsExactly("E/N@2");
    }

    @Test
    void aComputedSensorClearsItsStateWhicheverItemsAreBehindIt() {
        Farm farm = new Farm(farm(
                "<atom><id>High</id><sources><evn>Mean</evn></sources><when>value > 30</when></atom>",
                MEAN + "<ce><id>Warm</id><state from='High'/></ce>"));
        farm.read(0, "n1", 35).read(1, "s1", 20).read(2, "n2", 33).read(3, "n2", 10);
        assertThat(seen(farm, "Warm")).containsExactly("Warm/N@0 RAISED", "Warm/N@3 CLEARED");
    }

    @Test
    void aComputedSensorFallsSilentForEachGroup() {
        Farm farm = new Farm(farm(
                "<atom><id>Lost</id><sources><evn>Mean</evn></sources><silent>60 s</silent></atom>",
                MEAN + "<ce><id>Dead</id><state from='Lost'/></ce>"));
        farm.read(0, "n1", 20)
                .read(30, "s1", 20)
                .restart(0, 0)
                .read(70, "n2", 20)
                .until(100);
        assertThat(seen(farm, "Dead")).containsExactly("Dead/N@60 RAISED", "Dead/N@70 CLEARED", "Dead/S@90 RAISED");
    }

    @Test
    void fromKeepsOnlyTheSourcesOfItsGroup() {
        Farm farm = new Farm(farm("", Farm.query("E", "FROM Roof stream EVENT SEQ(Temp a, Temp b) WITHIN 2 events")));
        farm.read(0, "n2", 1).read(1, "n1", 1).read(2, "s1", 1).read(3, "n2", 1);
        assertThat(farm.seen()).containsExactly("E@3");
    }

    @Test
    void aMemberWithOnlySomeOfTheAttributesIsSeenByTheGroupsThatAgreeOnThose() {
        Farm farm = new Farm(farm(
                "<atom><id>Kind</id><sources><group>Air</group></sources><otherattrs><attr>crop</attr></otherattrs></atom>",
                Farm.query("E", "EVENT SEQ(Door d, Kind k) GROUP BY zone, crop")));
        farm.read(0, "n1", "kale")
                .read(1, "dn", 1)
                .read(2, "s1", "kale")
                .read(3, "n1", "kale")
                .read(4, "n2", "leek");
        assertThat(farm.seen()).containsExactly("E/N/kale@3", "E/N/leek@4");
    }
}
