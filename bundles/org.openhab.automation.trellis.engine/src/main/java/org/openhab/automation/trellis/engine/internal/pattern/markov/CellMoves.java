package org.openhab.automation.trellis.engine.internal.pattern.markov;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import org.openhab.automation.trellis.engine.internal.pattern.markov.TickMatrix.Move;

/**
 * The moves of a tick between rows, expanded once into moves between the cells of an array, so that applying them is a
 * flat loop. Where no move of the chain leads to a lower row, every product is lower triangular, and the cells that are
 * always zero are left out.
 */
final class CellMoves {
    private final Move[] inVector;
    private final Move[] inMatrix;
    private final Move[] inTranspose;

    /** @param part {@link MatrixShape#CHANCE} or {@link MatrixShape#COUNT} */
    CellMoves(List<Move> ofRows, int part, MatrixShape vector, boolean triangular) {
        MatrixShape square = vector.square();
        inVector = ofCells(ofRows, part, vector, (row, column) -> true).toArray(Move[]::new);
        inMatrix = ofCells(ofRows, part, square, (row, column) -> !triangular || column <= row)
                .toArray(Move[]::new);
        List<Move> transposed = ofCells(ofRows, part, square, (row, column) -> !triangular || column >= row);
        Collections.reverse(transposed);
        inTranspose = transposed.toArray(Move[]::new);
    }

    private static List<Move> ofCells(
            List<Move> ofRows, int part, MatrixShape layout, BiPredicate<Integer, Integer> used) {
        List<Move> moves = new ArrayList<>();
        for (Move move : ofRows) {
            for (int column = 0; column < layout.columns(); column++) {
                if (used.test(move.from(), column)) {
                    int from = layout.cell(move.from(), column) + part;
                    moves.add(new Move(from, layout.cell(move.to(), column) + part, move.keep(), move.gain()));
                }
            }
        }
        return moves;
    }

    /** The moves that multiply a vector or a square product from the left, whichever has this shape. */
    Move[] in(MatrixShape layout) {
        return layout.columns() == 1 ? inVector : inMatrix;
    }

    /** The moves that multiply a product's transpose by the tick's transpose. They are in reverse order. */
    Move[] inTranspose() {
        return inTranspose;
    }
}
