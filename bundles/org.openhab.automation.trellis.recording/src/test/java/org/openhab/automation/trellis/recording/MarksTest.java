package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarksTest {
    /** One mark a millisecond, and five to a slice. */
    @ParameterizedTest
    @CsvSource({"5, 0", "5 5 5 5 5, 0 4", "1 2 9 3 1, 0 2 4", "1 2 3 4 5, 0 4", "1 9 1 1 1 1 1 2 1, 0 1 4 5 7 8"})
    void aSliceKeepsItsFirstItsStrongestAndItsLast(String strengths, String kept) {
        Marks<Integer> marks = new Marks<>(49, 10);
        List<Integer> each = numbers(strengths);
        for (int time = 0; time < each.size(); time++) {
            marks.add(time, each.get(time), time);
        }
        assertThat(marks.kept()).isEqualTo(numbers(kept));
        assertThat(marks.count()).isEqualTo(each.size());
    }

    private static List<Integer> numbers(String text) {
        return Arrays.stream(text.split(" ", -1)).map(Integer::valueOf).toList();
    }
}
