/**
 * Turns instances, and all that they share, into the rows of a snapshot's tables and back. It knows nothing of rules,
 * groups or routing; {@code engine.rule} joins it to them.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.tables;

import org.jspecify.annotations.NullMarked;
