package org.openhab.automation.trellis.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rule sets that would silently leave an actuator unguarded, on, or never started. */
class ActuatorAdviceTest {
    private static Compilation compile(String actuators, String rule) {
        return RuleCompiler.compile("""
                <cepl>
                  <sensors><sensor id='V1' tag='Valve'/><group id='Valves' tag='Valve'/></sensors>
                  <actuators>%s</actuators>
                  <atomset><atom><id>Tip</id><sources><src>Rain</src></sources></atom></atomset>
                  <ceset><ce><id>Wet</id>%s</ce></ceset>
                </cepl>""".formatted(actuators, rule));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            <resource id='Main' group='Valves'/>       | V1
            <resource id='Main' items='Valves'/>       | V1
            <actuator group='Valves' maxon='1 hour'/>  | V1
            <actuator item='V1' maxon='1 hour'/>       | Valves
            """)
    void aGroupByTagIsNoActuator(String actuators, String item) {
        String rule = "<query>EVENT SEQ(Tip t)</query><action item='%s' command='ON' cleared='OFF' maxon='1 minute'/>";
        assertThat(Samples.messages(compile(actuators, rule.formatted(item)).errors()))
                .singleElement()
                .asString()
                .contains("'Valves' is a <group> of <sensors>");
    }

    @Test
    void aTimedPriorityWithNoClearedWouldKeepItsPlace() {
        Compilation compilation = compile(
                "<resource id='Main' items='Roof Heater'/>",
                "<query>EVENT SEQ(Tip t)</query><action item='Roof' command='50' priority='1' maxon='1 minute'/>");
        assertThat(Samples.messages(compilation.warnings()))
                .anyMatch(message -> message.contains("Roof would keep its place in Main"));
    }

    @Test
    void aTotalThatNeedsAnEmptyQueueIsWarnedOfOnce() {
        List<String> warnings = Samples.messages(compile("", """
                <eventset><event><evn as='r'>Tip</evn>
                  <usestrategy>cumulative</usestrategy><timewindow>6 hours</timewindow></event></eventset>
                <judgefunction><jfunc><func>sum(r.value) lt 3</func></jfunc></judgefunction>""").warnings());
        assertThat(warnings)
                .filteredOn(message -> message.contains("not judged"))
                .singleElement()
                .asString()
                .contains("sum(Tip[6 hours])");
    }
}
