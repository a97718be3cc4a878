/** The instances that a group holds, and the one place that decides how far they are independent. */
@NullMarked
package org.openhab.automation.trellis.engine.internal.pattern.window;

import org.jspecify.annotations.NullMarked;
