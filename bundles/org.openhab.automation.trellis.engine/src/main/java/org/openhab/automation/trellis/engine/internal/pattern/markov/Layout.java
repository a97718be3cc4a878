package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.Arrays;

/**
 * Where a matrix of chances and one of counts lie in an array, row by row, the chances first.
 *
 * @param sets the rows of chances
 * @param states the rows of counts
 */
public record Layout(int sets, int states, int chanceWidth, int countWidth) {
    Layout square() {
        return new Layout(sets, states, sets, states);
    }

    int chanceRow(int set) {
        return set * chanceWidth;
    }

    int countRow(int state) {
        return sets * chanceWidth + state * countWidth;
    }

    public int length() {
        return countRow(states);
    }

    /** Makes both matrices the identity, or as many of its first columns as they have. */
    public void identity(double[] cells) {
        Arrays.fill(cells, 0, length(), 0);
        for (int set = 0; set < chanceWidth; set++) {
            cells[chanceRow(set) + set] = 1;
        }
        for (int state = 0; state < countWidth; state++) {
            cells[countRow(state) + state] = 1;
        }
    }
}
