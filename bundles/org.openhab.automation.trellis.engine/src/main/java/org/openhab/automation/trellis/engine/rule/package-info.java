/**
 * What all rules share: the ticks and timers of the stream, the routing of instances to rules and groups, and limits.
 * {@code Saver} and {@code Loader} are what a rule sees of a snapshot, whose rows {@code internal.tables} makes.
 * Confined to the thread that drives the engine.
 */
@NullMarked
package org.openhab.automation.trellis.engine.rule;

import org.jspecify.annotations.NullMarked;
