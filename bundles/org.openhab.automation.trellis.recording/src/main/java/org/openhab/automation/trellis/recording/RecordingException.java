package org.openhab.automation.trellis.recording;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.zip.ZipException;

/** A recording cannot be read. The message is for the user, and names the file, the cause and the cure. */
public final class RecordingException extends IOException {
    private static final long serialVersionUID = 1;

    RecordingException(String file, IOException cause, UnaryOperator<String> wording) {
        super(file + ": " + wording.apply(reason(cause)), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission to read it is denied";
        }
        if (cause instanceof ZipException || cause instanceof EOFException) {
            return "the packed data is damaged or cut short";
        }
        return Objects.requireNonNullElse(cause.getMessage(), "reading was cancelled");
    }
}
