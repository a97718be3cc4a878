/** Scores the confidence of a state against a source that says what really happened. */
@NullMarked
package org.openhab.automation.trellis.cli.score;

import org.jspecify.annotations.NullMarked;
