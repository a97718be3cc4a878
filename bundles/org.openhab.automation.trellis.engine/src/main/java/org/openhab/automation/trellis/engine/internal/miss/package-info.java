/** How near a rule has come to firing, so that "why not" over a recording can tell of the nearest miss. */
@NullMarked
package org.openhab.automation.trellis.engine.internal.miss;

import org.jspecify.annotations.NullMarked;
