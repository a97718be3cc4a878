/**
 * Learns a sensor's keys from its recorded readings. {@link Learner} is the way in. Each estimate is made after stuck
 * spells and spikes have been set aside, and a key that the readings do not support is left out, with the reason.
 */
@NullMarked
package org.openhab.automation.trellis.recording.learn;

import org.jspecify.annotations.NullMarked;
