/**
 * Values and states on conditions, recomputed as a spreadsheet's cells are. A formula is an expression over how things
 * stand now, and a cell is one formula in one group. Each input of a cell is bound to a signal: a source's current
 * value, another cell, a state, or an aggregate over a group or a range. A signal that changes puts its readers on the
 * agenda, which evaluates each once for an instant, after those that it uses.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.formula;

import org.jspecify.annotations.NullMarked;
