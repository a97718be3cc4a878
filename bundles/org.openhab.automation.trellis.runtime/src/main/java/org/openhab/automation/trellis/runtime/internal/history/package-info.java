/**
 * The history of events, commands and explanations. Each rule has a series of files for each of the three: a short log
 * that is appended to, behind it compressed segments. A query skips segments by the ids and times in their names and by
 * the index on their first line, and merges the rest by id. The heap holds only what is not written yet.
 */
@NullMarked
package org.openhab.automation.trellis.runtime.internal.history;

import org.jspecify.annotations.NullMarked;
