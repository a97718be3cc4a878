/** Stands in for the part of this openHAB package that Trellis calls. */
@NullMarked
package org.openhab.core.persistence.registry;

import org.jspecify.annotations.NullMarked;
