package org.openhab.automation.trellis.recording.internal.layout;

import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * Checks a workbook's parts before the library reads them, since it would set memory aside for any column or shared text
 * that a cell claims, and keeps the texts and styles whole.
 */
final class WorkbookLimits {
    private static final long MAX_UNPACKED = 1L << 30;
    /** The elements and characters outside the sheets' rows, which is about what stays in memory. */
    private static final long MAX_KEPT = 32 << 20;

    private static final int ELEMENT_SIZE = 16;
    private static final Pattern ADDRESS = Pattern.compile("[A-X]?[A-Z]{1,2}\\d{1,7}");

    private long kept;
    private long sharedTexts;
    private long lastTextUsed = -1;

    private WorkbookLimits() {}

    static void check(ZipArchive archive) throws IOException {
        if (archive.entries().stream().mapToLong(ZipArchiveEntry::getSize).sum() > MAX_UNPACKED) {
            throw Content.tooLarge(MAX_UNPACKED);
        }
        WorkbookLimits limits = new WorkbookLimits();
        for (ZipArchiveEntry entry : archive.entries()) {
            try (InputStream part = archive.open(entry)) {
                limits.check(Xml.INPUT.createXMLStreamReader(part));
            } catch (XMLStreamException e) {
                // Pictures and the like are no XML, and the library has no use for them.
                if (entry.getName().matches("(?i).*\\.(?:xml|rels)")) {
                    throw Sheet.damaged(e);
                }
            }
        }
        if (limits.lastTextUsed >= limits.sharedTexts) {
            throw Sheet.damaged(null);
        }
    }

    private void check(XMLStreamReader xml) throws XMLStreamException, IOException {
        long inRow = -1;
        boolean shared = false;
        while (xml.hasNext()) {
            xml.next();
            String start = xml.isStartElement() ? xml.getLocalName() : "";
            long size = xml.isCharacters() ? xml.getTextLength() : start.isEmpty() ? 0 : ELEMENT_SIZE;
            switch (start) {
                case "row" -> inRow = 0;
                case "si" -> sharedTexts++;
                case "c" -> shared = checkCell(xml);
                case "v" -> {
                    if (shared) {
                        use(xml.getElementText());
                    }
                }
                default -> {}
            }
            if (xml.isEndElement() && xml.getLocalName().equals("row")) {
                inRow = -1;
            }
            if (inRow < 0 ? (kept += size) > MAX_KEPT : (inRow += size) > Content.MAX_LINE) {
                throw new IOException("the workbook is past the limit of " + Content.MAX_LINE
                        + " characters in a row or " + MAX_KEPT + " in its texts and styles. Save the sheet as CSV.");
            }
        }
    }

    /** Tells whether the cell's value is the number of a shared text. */
    private static boolean checkCell(XMLStreamReader xml) throws IOException {
        String address = xml.getAttributeValue(null, "r");
        if (address != null && !ADDRESS.matcher(address).matches()) {
            throw Sheet.damaged(null);
        }
        return "s".equals(xml.getAttributeValue(null, "t"));
    }

    private void use(String number) throws IOException {
        if (!number.matches("\\d{0,9}")) {
            throw Sheet.damaged(null);
        }
        lastTextUsed = Math.max(lastTextUsed, number.isEmpty() ? -1 : Integer.parseInt(number));
    }
}
