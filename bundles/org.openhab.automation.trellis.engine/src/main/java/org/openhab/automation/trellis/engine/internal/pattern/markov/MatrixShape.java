package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.Arrays;

/**
 * The shape of two matrices, one of probabilities and one of counts, that are interleaved in one array. They are stored
 * row by row, and each probability is followed by the count of the same row and column.
 */
public record MatrixShape(int rows, int columns) {
    static final int CHANCE = 0;
    static final int COUNT = 1;

    MatrixShape square() {
        return new MatrixShape(rows, rows);
    }

    /** The cells of one row. */
    int width() {
        return 2 * columns;
    }

    /** Where the chance of a row and column lies. */
    int cell(int row, int column) {
        return row * width() + 2 * column;
    }

    public int length() {
        return rows * width();
    }

    /** Makes both matrices the identity, or as many of its first columns as they have. */
    public void identity(double[] cells) {
        Arrays.fill(cells, 0, length(), 0);
        for (int column = 0; column < columns; column++) {
            cells[cell(column, column) + CHANCE] = 1;
            cells[cell(column, column) + COUNT] = 1;
        }
    }
}
