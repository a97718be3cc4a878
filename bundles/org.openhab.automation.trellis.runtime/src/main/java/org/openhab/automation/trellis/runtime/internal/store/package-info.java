/**
 * The saved state's files, as docs/saved-state.md describes them.
 *
 * <p>An engine is a pure function of its inputs, so a rule set is saved as a rare checkpoint and a journal of the inputs
 * since. The arbiter is saved as a log of its changes. Journals are written before that log, so after a crash no engine
 * is older than the arbiter. A file that cannot be read is set aside and reported, never overwritten.
 */
@NullMarked
package org.openhab.automation.trellis.runtime.internal.store;

import org.jspecify.annotations.NullMarked;
