/** What states on events and states on conditions share. */
@NullMarked
package org.openhab.automation.trellis.engine.internal.state;

import org.jspecify.annotations.NullMarked;
