package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openhab.automation.trellis.engine.plan.ItemType;
import org.openhab.automation.trellis.engine.plan.ItemType.Numbers;
import org.openhab.automation.trellis.engine.unit.Unit;

/** What the compiler says of commands and comparisons where it knows the Items. */
class ItemTypesTest {
    private static final Map<String, ItemType> TYPES = Map.of(
            "Fan", new ItemType("Switch", Set.of("ON", "OFF"), Numbers.NONE, null, false),
            "Roof", new ItemType("Dimmer", Set.of("ON", "OFF"), Numbers.PERCENT, null, false),
            "Temp", new ItemType("Number:Temperature", Set.of(), Numbers.ANY, Unit.CELSIUS, false),
            "Raw", new ItemType("Number", Set.of(), Numbers.ANY, null, false),
            "Note", new ItemType("String", Set.of(), Numbers.NONE, null, true));
    private static final Inventory HOST = new Inventory(
            TYPES.keySet(),
            List.of(
                    SensorKeys.read("Temp", Map.of("unit", "°C", "maxage", "1 h", "group", "Mixed"))
                            .sensor(),
                    SensorKeys.read("Raw", Map.of("group", "Mixed")).sensor()),
            Set.of(),
            ZoneOffset.UTC,
            null,
            TYPES);

    private static String warm(String action) {
        return "<cepl><ceset><ce><id>Warm</id><state on='Temp > 20 °C'/><action " + action + "/></ce></ceset></cepl>";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            item='Fan' command='ON' cleared='Off'      | would refuse 'Off'. Did you mean 'OFF'?
            item='Fan' command='ON' cleared='OF'       | would refuse 'OF'. Did you mean 'OFF'?
            item='Fan' command='50' cleared='OFF'      | It takes OFF, ON.
            item='Roof' command='120' cleared='0'      | a number from 0 to 100
            item='Roof' set='(Temp - 20 °C) * 25' cleared='0' | use ramp(
            item='Temp' command='5 m/s'                | It takes a number in °C.
            """)
    void aCommandThatItsItemRefusesCannotBeSavedAndSuspendsAStoredAction(String action, String message) {
        assertThat(Samples.messages(RuleCompiler.compile(warm(action), HOST).errors()))
                .singleElement()
                .asString()
                .contains(message);
        Compilation stored = RuleCompiler.compileStored(warm(action), HOST);
        assertThat(stored.plan()).isPresent();
        assertThat(Samples.messages(stored.warnings()))
                .singleElement()
                .asString()
                .contains(message, "suspended");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            item='Note' command='It is warm'
            item='Roof' command='40'
            item='Roof' set='ramp(Temp, 20 °C, 24 °C, 0, 100)' step='5' cleared='0'
            item='Temp' set='Temp + 2 °C'
            item='Fan' command='OFF' priority='10'
            """)
    void aSoundActionDrawsNoWarning(String action) {
        Compilation compilation = RuleCompiler.compile(warm(action), HOST);
        assertThat(compilation.errors()).isEmpty();
        assertThat(compilation.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <src>Roof</src>      | value = ON    | Write value > 0 for on
            <group>Mixed</group> | value > 30 °C | Raw has no unit
            <group>Mixed</group> | value > 30    | the bare 30 means something else for each
            """)
    void aComparisonThatMisleadsDrawsAWarning(String source, String condition, String message) {
        String xml = "<cepl><atomset><atom><id>A</id><sources>%s</sources><when>%s</when></atom></atomset></cepl>"
                .formatted(source, condition);
        assertThat(Samples.messages(RuleCompiler.compile(xml, HOST).warnings()))
                .anyMatch(warning -> warning.contains(message));
    }
}
