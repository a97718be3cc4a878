/** The sensors' curves and stated errors, and learning those errors from their history. */
@NullMarked
package org.openhab.automation.trellis.web.internal.sensors;

import org.jspecify.annotations.NullMarked;
