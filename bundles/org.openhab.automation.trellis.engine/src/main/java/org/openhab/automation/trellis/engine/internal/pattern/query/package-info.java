/** A query, analysed once: its steps, when each condition can be tested, the features that it uses, and its automaton. */
@NullMarked
package org.openhab.automation.trellis.engine.internal.pattern.query;

import org.jspecify.annotations.NullMarked;
