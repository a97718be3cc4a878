/** Stands in for the part of this openHAB package that Trellis calls. */
@NullMarked
package org.openhab.core.thing.events;

import org.jspecify.annotations.NullMarked;
