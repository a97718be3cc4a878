package org.openhab.automation.trellis.recording.learn;

import java.util.List;
import java.util.Map;

/**
 * What was learnt of one sensor.
 *
 * @param keys as they are written in a {@code <sensor>} or in metadata; amounts are in the unit of its readings
 * @param notes sentences on what each figure rests on, what was left out and why, and what looks wrong
 */
public record Lesson(String sensor, Map<String, String> keys, List<String> notes) {}
