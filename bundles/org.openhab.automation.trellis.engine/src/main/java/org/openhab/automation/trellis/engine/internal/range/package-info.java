/**
 * Aggregates over stretches of time: the last so long, since a time or an event, and ahead. Taking a value costs the
 * same however long the stretch is, except for a median, where it grows with the logarithm.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.range;

import org.jspecify.annotations.NullMarked;
