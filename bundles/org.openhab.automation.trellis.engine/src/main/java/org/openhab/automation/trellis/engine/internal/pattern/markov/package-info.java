/**
 * A sequence over independent readings as a Markov chain. Each tick is a matrix, and the window is their product, which
 * slides in constant amortised time.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.pattern.markov;

import org.jspecify.annotations.NullMarked;
