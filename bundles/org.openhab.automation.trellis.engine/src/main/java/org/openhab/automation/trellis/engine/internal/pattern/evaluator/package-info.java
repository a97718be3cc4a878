/** The algorithms that give a pattern's confidence, behind one interface. Each keeps its speed tricks to itself. */
@NullMarked
package org.openhab.automation.trellis.engine.internal.pattern.evaluator;

import org.jspecify.annotations.NullMarked;
