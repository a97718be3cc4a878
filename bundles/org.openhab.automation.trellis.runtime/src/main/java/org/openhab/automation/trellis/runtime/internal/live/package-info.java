/**
 * The live runtime, built so that nothing slow stands between a {@code maxon} and its Item.
 *
 * <ul>
 *   <li>The rules thread takes each rule set's backlog through its engine, in the order that the scheduler picks.
 *   <li>The watchdog takes the arbiter's turns when the rules thread is late for them.
 *   <li>The dispatcher's threads call the host.
 *   <li>RunLoader threads build and copy engines, while the other rule sets run on.
 *   <li>The disk writer's two threads and the history's thread are the only ones that write.
 * </ul>
 *
 * <p>Locks are taken in this order: the mutex of the rule sets, the live arbiter, the arbiter, and last those of the
 * intake, the dispatcher, the journals and the counters. None is held across a write or a call to the host.
 */
@NullMarked
package org.openhab.automation.trellis.runtime.internal.live;

import org.jspecify.annotations.NullMarked;
