package org.openhab.automation.trellis.recording;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An option of {@link ReadOptions} that a message may offer as a remedy. */
public enum Setting {
    TIMEZONE,
    DATE_FORMAT,
    TIME_COLUMN,
    SOURCE_COLUMN,
    COLUMNS,
    SHEET,
    DECIMAL_MARK,
    ENCODING,
    PERIOD;

    /** Its name on the command line, by which messages call it until {@link ReadOptions#wording} gives another. */
    public String flag() {
        return "--" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static List<Setting> in(String message) {
        return Arrays.stream(values())
                .filter(setting -> message.contains(setting.flag()))
                .toList();
    }
}
