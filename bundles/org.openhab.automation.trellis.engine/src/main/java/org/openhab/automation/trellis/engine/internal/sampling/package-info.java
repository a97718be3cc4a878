/**
 * One fixed sample of possible worlds, for what has no exact method. Every random variable, be it a sensor's bias or
 * health or a reading's noise, has a key, from which {@link Draws} gives its value in each world. So all rules see the
 * same worlds, on every run and after a restart, and a reading that is looked at twice has the same error both times.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.sampling;

import org.jspecify.annotations.NullMarked;
