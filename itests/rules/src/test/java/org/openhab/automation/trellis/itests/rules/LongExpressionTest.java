package org.openhab.automation.trellis.itests.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Chains of as many operands as the limit allows. */
class LongExpressionTest {
    @Test
    void aSumOfAThousandOperandsIsWorkedOutFromTheLeft() {
        String sum = "a.value" + " - a.value + 2 * a.value".repeat(499) + " - 1";
        Farm farm =
                new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A a) WHERE " + sum + " > 0 RETURN " + sum + " AS value")));
        assertThat(farm.read(1, "a", 0).read(2, "a", 2).values()).containsExactly("999");
        assertThat(farm.restart(0, 0).read(3, "a", 0).whyNot("E"))
                .anyMatch(reason -> reason.contains("the result from a at 12:00:03 is -1"));
    }

    @Test
    void aThousandAlternativesAreEachTested() {
        String any =
                IntStream.range(0, 1000).mapToObj(i -> "a.value = " + 2 * i).collect(Collectors.joining(" or "));
        Farm farm = new Farm(Farm.abc(Farm.query("E", "EVENT SEQ(A a) WHERE " + any)));
        assertThat(farm.read(1, "a", 0).read(2, "a", 1001).read(3, "a", 1998).seen())
                .containsExactly("E@1", "E@3");
    }
}
