/**
 * Carries measuring errors through expressions. A {@link Spread} is an expression's value in all the sampled worlds. It
 * knows bounds of its values, and works out each world's only when a comparison falls between them, so a reading far
 * from every threshold costs little.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.error;

import org.jspecify.annotations.NullMarked;
