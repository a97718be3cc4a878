/**
 * Rules with a {@code <query>}: their groups and windows, their place in the stream, and what they tell of themselves.
 * The algorithms are in {@code engine.internal.pattern}.
 */
@NullMarked
package org.openhab.automation.trellis.engine.pattern;

import org.jspecify.annotations.NullMarked;
