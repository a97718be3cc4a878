package org.openhab.automation.trellis.recording.internal.cell;

/** A cell that gives no reading. The rest of the file is not affected. */
public final class BadCell extends Exception {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_LENGTH = 60;

    private final boolean impossible;

    private BadCell(String message, boolean impossible) {
        super(message, null, false, false);
        this.impossible = impossible;
    }

    /** The text is not what its column should hold. */
    public static BadCell unreadable(String message) {
        return new BadCell(message, false);
    }

    /** The text is clear, but no sensor can have measured it. */
    public static BadCell impossible(String message) {
        return new BadCell(message, true);
    }

    /** The same, naming the source whose cell it is. */
    public BadCell about(String source) {
        return new BadCell(source + ": " + reason(), impossible);
    }

    public boolean isImpossible() {
        return impossible;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** A user's text in quotes, cut to a length that suits a message. */
    public static String quote(String text) {
        return quote(text, QUOTED_LENGTH);
    }

    public static String quote(String text, int length) {
        return "'" + (text.length() > length ? text.substring(0, length) + "…" : text) + "'";
    }
}
