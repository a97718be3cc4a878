package org.openhab.automation.trellis.recording;

import java.util.List;

/**
 * Something that was assumed of a file, or that looks wrong in it.
 *
 * @param warning whether it looks wrong
 * @param text a sentence, with no capital letter or full stop
 * @param settings those that the text offers
 */
public record Note(String file, boolean warning, String text, List<Setting> settings) {
    @Override
    public String toString() {
        return file + (warning ? ": warning: " : ": ") + text + ".";
    }
}
