/**
 * The matches in a window, for any query. An automaton sweeps the window, merges partial matches that have the same
 * future, and sums a {@code Semiring} over the complete ones: the lineage, the count, the longest match or a graph of all.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.pattern.match;

import org.jspecify.annotations.NullMarked;
