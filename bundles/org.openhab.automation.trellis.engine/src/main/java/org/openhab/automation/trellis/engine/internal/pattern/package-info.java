/**
 * The workings of patterns. Nothing here lists matches unless asked to.
 *
 * <p>A {@code query} is analysed once. Each group keeps a {@code window}, which knows how its instances depend on each
 * other. When an instance can end a match, {@code Evaluators} asks each {@code Method} that suits both the query and the
 * window, until an {@code evaluator} answers with the confidence. What else an event shows (its longest match, the list
 * of its matches, its lineage) comes on request from {@code match}.
 */
@NullMarked
package org.openhab.automation.trellis.engine.internal.pattern;

import org.jspecify.annotations.NullMarked;
