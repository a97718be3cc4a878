package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** "Why not" speaks of each group's own readings, in plain words, and over past readings of the nearest miss. */
class WhyNotTest {
    private static final String START = "2026-06-01T12:00:00Z";
    private static final String BAYS = """
            <cepl timezone="UTC">
              <sensors>
                <sensor id="Air1" zone="Bay1" group="Air" unit="°C"/>
                <sensor id="Air2" zone="Bay2" group="Air" unit="°C"/>
                <sensor id="Air3" zone="Bay3" group="Air" unit="°C"/>
              </sensors>
              <atomset><atom><id>Hot</id><sources><group>Air</group></sources><when>value > 28 °C</when></atom></atomset>
              <ceset><ce><id>Rule</id>%s</ce></ceset>
            </cepl>
            """;

    @Test
    void eachBayIsExplainedByItsOwnReading() {
        Farm farm = new Farm(START, BAYS.formatted("<groupby>zone</groupby><state from='Hot'/>"));
        farm.read(60, "Air1", "21.23456");
        farm.read(120, "Air3", "27");

        assertThat(said(farm))
                .containsExactly(
                        "Bay1/Air1: It is off, and waits for Hot. The latest reading is Air1 21.23 °C at 12:01, and Hot needs a value above 28 °C.",
                        "Bay2/Air2: It is off, and waits for Hot. No source of Hot there has sent a reading yet.",
                        "Bay3/Air3: It is off, and waits for Hot. The latest reading is Air3 27 °C at 12:02, and Hot needs a value above 28 °C.");
    }

    @Test
    void relationsOfTimesAndAreasNameTheirSensors() {
        Farm farm = new Farm(START, """
                <cepl timezone="UTC">
                  <sensors>
                    <sensor id="West" x="0" y="0" radius="10"/><sensor id="East" x="10" y="0" radius="10"/>
                    <sensor id="Probe" x="50" y="0"/>
                  </sensors>
                  <atomset>
                    <atom><id>Dry</id><sources><src>Probe</src></sources></atom>
                    <atom><id>WestDone</id><sources><src>West</src></sources></atom>
                    <atom><id>EastDone</id><sources><src>East</src></sources></atom>
                  </atomset>
                  <ceset>
                    <ce>
                      <id>Rule</id>
                      <eventset>
                        <event><evn>WestDone</evn></event><event><evn>EastDone</evn></event><event><evn>Dry</evn></event>
                      </eventset>
                      <judgefunction>
                        <jfunc><func>follow_separate(intervalcontinue(WestDone, EastDone), Dry)</func></jfunc>
                        <jfunc><func>contain(areaintersection(WestDone, EastDone), Dry)</func></jfunc>
                      </judgefunction>
                    </ce>
                  </ceset>
                </cepl>
                """);
        farm.read(60, "Probe", "15");
        farm.read(120, "West", "OFF");
        farm.read(600, "East", "OFF");

        assertThat(said(farm))
                .containsExactly(
                        ": No Dry reading has come since East went OFF at 12:10. Dry (Probe at 12:01) is not inside"
                                + " the area that WestDone (West at 12:02) and EastDone (East at 12:10) share.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <state from='Hot'/>                                                      | 20 27.5 22       | The nearest reading was Air1 27.5 °C at 12:02
            <state from='Hot' for='5 minutes'/>                                      | 29 20 29 29 29 20 | nearest at 2026-06-01 12:06: It has held for 3 minutes of the 5
            <state on='Air1 > 28 °C'/>                                               | 20 27.5 22       | nearest at 2026-06-01 12:02: Air1 is 27.5 °C, not above 28 °C.
            <state on='Air1 > 28 °C' for='5 minutes'/>                               | 29 20 29 29 29 20 | nearest at 2026-06-01 12:06: It has held for 3 minutes of the 5
            <state on='Air1 > 28 °C' for='5 minutes'/>                               | 29 29 20         | of the 5 minutes that it needs, but ends here. Air1 is 20 °C, not above 28 °C.
            <query>EVENT SEQ(Hot a, Hot b, Hot c) WITHIN 2 minutes</query>           | 29 29 20 20 20 29 | nearest at 2026-06-01 12:02: It has 2 of its 3 steps
            <query>EVENT SEQ(Hot+ a[]) WITHIN 1 second HAVING max(a.value) > 40</query> | 30 38 31      | the highest of Hot is 38 °C, not above 40
            <eventset><event><evn>Hot</evn></event></eventset><judgefunction><jfunc><func>Hot.value > 40</func></jfunc></judgefunction> | 30 38 31 | Air1 at 12:02 is 38 °C, not above 40
            """)
    void aRunOverThePastTellsOfItsNearestMiss(String rule, String readings, String expected) {
        Farm farm = new Farm(START, BAYS.formatted(rule));
        farm.engine.watchMisses();
        read(farm, readings);

        assertThat(farm.events).isEmpty();
        assertThat(said(farm).get(0)).contains(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            on='Air1 > 28 °C' off='Air1 lt 25 °C' | 20       | Air1 is 20 °C, not above 28 °C.
            on='Air1 > 28 °C' off='Air1 > 29 °C'  | 30       | Air1 is 30 °C, above 29 °C.
            on='Air1 >= 28 °C'                    | 20       | Air1 is 20 °C, below 28 °C.
            on='Air1 >= 28 °C'                    | 27.9999  | Air1 is just below 28 °C.
            on='Air1 > 86 °F'                     | 20       | Air1 is 68 °F, not above 86 °F.
            on='missing(Air1)' for='1 hour'       | 20       | Air1 is 20 °C, not missing.
            on='Air1 > 28 °C' for='150 minutes'   | 29       | It has only just begun, and must hold for 2 hours 30 minutes. Air1 is 29 °C, above 28 °C.
            from='Hot' for='7 days'               | 29 29    | It has held for 1 minute of the 7 days that it needs.
            from='Hot' for='130 seconds'          | 29 29 29 | It has held for almost the 2 minutes that it needs.
            """)
    void aStateThatIsOffSaysWhatItLacks(String state, String readings, String expected) {
        Farm farm = new Farm(START, BAYS.formatted("<state " + state + "/>"));
        read(farm, readings);

        assertThat(said(farm).get(0)).endsWith(": " + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value = OFF                   | the value OFF.
            changed and value = OFF       | a change to OFF.
            value = OFF and previous = ON | a change from ON to OFF.
            changed and value != ON       | "changed and value != ON".
            """)
    void anAtomOfASwitchSaysWhatItNeeds(String when, String needs) {
        Farm farm = new Farm(START, """
                <cepl>
                  <atomset><atom><id>Done</id><sources><src>Pump</src></sources><when>%s</when></atom></atomset>
                  <ceset><ce><id>Rule</id><eventset><event><evn>Done</evn></event></eventset></ce></ceset>
                </cepl>
                """.formatted(when));
        farm.read(60, "Pump", "ON");

        assertThat(said(farm).get(0)).endsWith("Done needs " + needs);
    }

    /** One a minute. */
    private static void read(Farm farm, String readings) {
        String[] values = readings.split(" ", -1);
        for (int i = 0; i < values.length; i++) {
            farm.read(60L * (i + 1), "Air1", values[i]);
        }
        farm.engine.advance(farm.engine.time());
    }

    private static List<String> said(Farm farm) {
        return farm.engine.whyNot("Rule", 10).stream()
                .map(group -> group.group() + ": " + String.join(" ", group.reasons()))
                .toList();
    }
}
