/** Stands in for the part of this openHAB package that Trellis calls. */
@NullMarked
package org.openhab.core.thing;

import org.jspecify.annotations.NullMarked;
