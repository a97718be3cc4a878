package org.openhab.automation.trellis.recording.internal.layout;

import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.xml.XmlFactory;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import org.openhab.automation.trellis.recording.internal.cell.BadCell;

/** What the XML layouts share. No entity is resolved, and no other file opened. */
final class Xml {
    private static final int MAX_DEPTH = 64;

    /** Made directly, because the JDK's look-up of a factory does not see other bundles in OSGi. */
    static final XMLInputFactory INPUT = new WstxInputFactory();

    private static final XmlFactory FACTORY = new XmlFactory(INPUT, new WstxOutputFactory());

    static {
        INPUT.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        INPUT.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        INPUT.setProperty("com.ctc.wstx.lazyParsing", false);
        INPUT.setProperty("com.ctc.wstx.maxElementDepth", MAX_DEPTH);
        INPUT.setProperty("com.ctc.wstx.maxTextLength", 16 * Content.MAX_LINE);
    }

    private Xml() {}

    /** Hears of the elements of a document, by their local names. */
    interface Visitor {
        /** An attribute of the element {@code parent}, or an element in it that holds only text. */
        void value(String parent, String name, String text) throws IOException;

        /** The end of an element that has attributes or holds elements. */
        void end(String name, long line) throws IOException;
    }

    static void visit(Content content, Visitor visitor) throws IOException {
        Deque<String> open = new ArrayDeque<>();
        String name = "";
        try (JsonParser parser = FACTORY.createParser(content.bytes())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.FIELD_NAME) {
                    name = parser.currentName();
                } else if (token == JsonToken.START_OBJECT) {
                    open.push(name);
                } else if (token == JsonToken.END_OBJECT) {
                    visitor.end(open.pop(), JsonSyntax.line(parser));
                } else if (token == JsonToken.VALUE_STRING && !open.isEmpty()) {
                    visitor.value(open.element(), name, parser.getText().strip());
                }
            }
        } catch (JsonProcessingException | IllegalStateException e) {
            throw new IOException("the XML is broken: " + reason(e), e);
        }
    }

    /** The parser's words and the position that it gives, on one line. */
    private static String reason(Exception e) {
        String message = String.valueOf(e.getMessage());
        Matcher position = Pattern.compile("\\]: \\[(\\d+),").matcher(message);
        return BadCell.quote(message.lines().findFirst().orElse(""), 200)
                + (position.find() ? " on line " + position.group(1) : "");
    }
}
