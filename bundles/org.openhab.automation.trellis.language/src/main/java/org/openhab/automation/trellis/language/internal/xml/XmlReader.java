package org.openhab.automation.trellis.language.internal.xml;

import com.ctc.wstx.stax.WstxInputFactory;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.source.SourceText;
import org.openhab.automation.trellis.language.text.Vocabulary;

/** Reads a rule set's elements. It resolves no entity and opens no other file. */
public final class XmlReader {
    /** Each repair costs a new pass over the text, so a large text gets fewer. */
    private static final int REPAIR_WORK = 4 << 20;

    private static final Pattern DECLARATION = Pattern.compile("\\A\\s*+<\\?xml\\s[\\p{ASCII}&&[^<>]]*\\?>");

    private final SourceText source;
    private final String text;
    private final Problems problems;
    private final TagFinder tags;
    private final Deque<OpenElement> open = new ArrayDeque<>();
    private Optional<Node> root = Optional.empty();

    /** Where the text after the latest start or end tag begins. */
    private int textStart;

    private boolean selfClosed;

    private XmlReader(SourceText source, String text, Problems problems) {
        this.source = source;
        this.text = text;
        this.problems = problems;
        this.tags = new TagFinder(source, text);
    }

    /** The text of a file, in the encoding that its byte-order mark or declaration gives, else UTF-8. */
    public static String decode(byte[] bytes) throws XMLStreamException {
        String encoding =
                factory().createXMLStreamReader(new ByteArrayInputStream(bytes)).getEncoding();
        try {
            return new String(bytes, Charset.forName(encoding));
        } catch (IllegalArgumentException unsupported) {
            throw new XMLStreamException("Unsupported encoding: " + encoding);
        }
    }

    /** The parser's own words, without the position that it appends. */
    public static String reason(XMLStreamException refusal) {
        Throwable cause = Objects.requireNonNullElse(refusal.getCause(), refusal);
        String first = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        return first.endsWith(".") ? first : first + ".";
    }

    /** The root element; nothing if the text is too broken to go on with. */
    public static Optional<Node> read(SourceText source, Problems problems) {
        // The declaration has done its work. Blanking it forgives the empty line that pasting often puts before it.
        String text = DECLARATION.matcher(source.text()).replaceFirst(found -> found.group()
                .replaceAll("\\S", " "));
        for (long work = 0; work <= REPAIR_WORK; work += text.length()) {
            XmlReader reader = new XmlReader(source, text, problems);
            try {
                return problems.attempt(reader::readAll).flatMap(Function.identity());
            } catch (Malformed malformed) {
                problems.error(malformed.place(), malformed.explanation());
                Optional<String> repaired = malformed.repair(text);
                if (repaired.isEmpty()) {
                    break;
                }
                text = repaired.get();
            }
        }
        return Optional.empty();
    }

    /** Made directly, because the JDK's look-up of a factory does not see other bundles in OSGi. */
    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        return factory;
    }

    private Optional<Node> readAll() {
        refuseUnreadable();
        try {
            XMLStreamReader xml = factory().createXMLStreamReader(new StringReader(text));
            while (xml.hasNext()) {
                switch (xml.next()) {
                    case XMLStreamConstants.START_ELEMENT -> start(xml);
                    case XMLStreamConstants.END_ELEMENT -> end();
                    case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                        open.element().text(xml.getText(), textStart);
                    default -> {}
                }
            }
            return root;
        } catch (XMLStreamException refusal) {
            int tag = tags.nextTag(textStart, true);
            throw Malformed.explain(refusal, source, text, tag, open.peek());
        }
    }

    private void refuseUnreadable() {
        int first = tags.nextTag(0, true);
        if (text.isBlank()) {
            throw new Mistake(Fragment.of("", 0), "The rule set is empty. It starts with <cepl>.");
        }
        if (text.regionMatches(true, first, "<!DOCTYPE", 0, "<!DOCTYPE".length())) {
            throw new Mistake(Fragment.of("<!DOCTYPE", first), "A DOCTYPE is not allowed in a rule set. Remove it.");
        }
        int undecoded = text.indexOf('\uFFFD');
        if (undecoded >= 0) {
            throw new Mistake(
                    Fragment.of("?", undecoded),
                    "This character is not in the file's encoding. Save the file as UTF-8, or"
                            + " name its encoding in the first line, as in <?xml version=\"1.0\" encoding=\"windows-1252\"?>.");
        }
    }

    private void start(XMLStreamReader xml) throws XMLStreamException {
        TagFinder.Tag tag = tags.next();
        String name = xml.getLocalName();
        OpenElement parent = open.peek();
        boolean operand =
                !Vocabulary.elements().containsKey(name) || (name.equals("value") && xml.getAttributeCount() == 0);
        if (parent != null && parent.holdsExpression() && operand) {
            throw Malformed.lessThan(tag.name().anchor() - 1);
        }
        if (parent != null && parent.holdsKml(name)) {
            keepAsText(xml, tag, parent);
            return;
        }
        if (open.size() == Limits.ELEMENT_DEPTH) {
            throw new Mistake(tag.name(), "Elements are nested deeper than the limit of " + Limits.ELEMENT_DEPTH + ".");
        }
        OpenElement element = parent == null ? OpenElement.root(name, tag, problems) : parent.open(name, tag);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            QName key = xml.getAttributeName(i);
            if (!key.getNamespaceURI().equals(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
                String prefix = key.getPrefix().isEmpty() ? "" : key.getPrefix() + ":";
                element.attribute(prefix + key.getLocalPart(), xml.getAttributeValue(i));
            }
        }
        open.push(element);
        textStart = tag.content();
        selfClosed = text.charAt(textStart - 2) == '/';
    }

    /** Passes over the element that has just started, and gives it to its parent as it is written. */
    private void keepAsText(XMLStreamReader xml, TagFinder.Tag tag, OpenElement parent) throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            xml.next();
            if (xml.isStartElement()) {
                tags.next();
                depth++;
            } else if (xml.isEndElement()) {
                depth--;
            }
        }
        int from = tag.name().anchor() - 1;
        textStart = source.past(">", xml.getLocation().getCharacterOffset());
        parent.text(text.substring(from, textStart), from);
    }

    private void end() {
        Optional<Node> node = open.pop().close();
        if (open.isEmpty()) {
            root = node;
        } else {
            node.ifPresent(open.element()::add);
        }
        if (!selfClosed) {
            textStart = source.past(">", tags.nextTag(textStart, true));
        }
        selfClosed = false;
    }
}
