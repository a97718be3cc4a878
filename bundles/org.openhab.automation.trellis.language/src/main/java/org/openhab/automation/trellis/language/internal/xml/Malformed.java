package org.openhab.automation.trellis.language.internal.xml;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.Location;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.SourceText;
import org.openhab.automation.trellis.language.text.Vocabulary;

/**
 * XML that is not well formed, with the likely cause in plain words. Some causes come with a repair that keeps every
 * offset, so that the mistakes after them are found too.
 */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final String CURLY = "“”„‘’«»″＂";
    /** The attribute {@code value} after a raw sign, which the element of that name is told from by its id. */
    private static final Pattern OPERAND = Pattern.compile("<value(?!\\s+\\w+\\s*=)\\b");

    private static final Pattern CURLY_VALUE =
            Pattern.compile("([" + CURLY + "\"])[^<>\"" + CURLY + "]*([" + CURLY + "\"])");
    private static final Pattern CURLY_END =
            Pattern.compile("=\\s*\"[^<\"" + CURLY + "]*([" + CURLY + "])(?=\\s*/?>|\\s+\\w+\\s*=)");
    private static final Pattern RAW_AMPERSAND =
            Pattern.compile("&(?!(?:lt|gt|amp|quot|apos|#\\d+|#x\\p{XDigit}+);)\\w*(;)?");
    private static final Pattern TAG_NAME = Pattern.compile("<(/|\\w+[\\s/>])");
    private static final Pattern OPEN_EXPR =
            Pattern.compile("\\b(?:expr|update)\\s*=\\s*(?:\"[^<\"]*|'[^<']*)(<)(?!/)");

    /** A tag up to an attribute whose value lacks its first quote (group 2) or its last (group 3 is the value). */
    private static final Pattern UNQUOTED = Pattern.compile(
            "<\\w+(?:\\s+\\w+\\s*=\\s*(?:\"[^<\"]*+\"|'[^<']*+')){0,30}?"
                    + "\\s+(\\w+)\\s*=\\s*+(?:([^\"'])|\"([^<\"]*?)(?=\\s+[a-z]+=\"[^\\s/>]|\\s*/?>\\s*(?:<[/\\w!]|$)))");

    private final transient Fragment place;
    private final String explanation;
    private final transient Map<Integer, Character> replacements;

    private Malformed(Fragment place, String explanation, Map<Integer, Character> replacements) {
        super(explanation, null, false, false);
        this.place = place;
        this.explanation = explanation;
        this.replacements = replacements;
    }

    static Malformed lessThan(int offset) {
        return new Malformed(
                Fragment.of("<", offset),
                "A raw '<' breaks XML. Write lt in its place, or le for '<='; &lt; and ≤ work too.",
                Map.of(offset, '>'));
    }

    /**
     * @param tag the offset of the first tag that the parser did not accept
     * @param open the innermost element that is not closed
     */
    static Malformed explain(
            XMLStreamException refusal, SourceText source, String text, int tag, @Nullable OpenElement open) {
        Location location = refusal.getLocation();
        int at = location == null ? 0 : source.offset(location.getLineNumber(), location.getColumnNumber());
        int end = Math.min(text.length(), at + 2);
        String message = XmlReader.reason(refusal);
        if (open != null && open.holdsExpression() && tag < end && !startsKnownTag(text, tag)) {
            return lessThan(tag);
        }
        return curlyQuotes(text, Math.min(tag, at), at, end)
                .or(() -> missingQuote(text, Math.min(tag, at)))
                .or(() -> find(OPEN_EXPR, text, Math.min(tag, at), Math.min(text.length(), end + 1))
                        .map(found -> lessThan(found.start(1))))
                .or(() -> ampersand(text, at))
                .orElseGet(() -> structural(message, source, Math.min(tag, at), at, open));
    }

    private static boolean startsKnownTag(String text, int tag) {
        Matcher name = TAG_NAME.matcher(text).region(tag, text.length());
        return name.lookingAt()
                && !OPERAND.matcher(text).region(tag, text.length()).lookingAt()
                && (name.group(1).equals("/")
                        || Vocabulary.elements().containsKey(text.substring(tag + 1, name.end() - 1)));
    }

    private static Optional<Malformed> curlyQuotes(String text, int tag, int at, int end) {
        String cause =
                "XML needs straight quotes (\") round an attribute's value. This one is curly, as a word processor writes it.";
        for (int i = Math.max(0, at - 1); i < end; i++) {
            Matcher value = CURLY_VALUE.matcher(text).region(i, text.length());
            if (CURLY.indexOf(text.charAt(i)) >= 0
                    && text.substring(0, i).stripTrailing().endsWith("=")) {
                return Optional.of(new Malformed(
                        Fragment.of("\"", i),
                        cause,
                        value.lookingAt() ? Map.of(i, '"', value.start(2), '"') : Map.of()));
            }
        }
        return find(CURLY_END, text, tag, end)
                .map(found -> new Malformed(Fragment.of("\"", found.start(1)), cause, Map.of(found.start(1), '"')));
    }

    private static Optional<Malformed> missingQuote(String text, int tag) {
        Matcher found = UNQUOTED.matcher(text).region(tag, text.length());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        boolean first = found.group(2) != null;
        String cause = first
                ? "The value of '" + found.group(1) + "' needs a quote (\") on each side."
                : "The value of '" + found.group(1) + "' has no closing quote. Put \" here.";
        return Optional.of(new Malformed(Fragment.of("", first ? found.start(2) : found.end(3)), cause, Map.of()));
    }

    private static Optional<Malformed> ampersand(String text, int at) {
        int last = text.lastIndexOf('&', at);
        last -= last > 0 && text.charAt(last - 1) == '&' ? 1 : 0;
        Matcher raw = RAW_AMPERSAND.matcher(text).region(Math.max(0, last), text.length());
        if (!raw.lookingAt() || raw.end() + 1 < at) {
            return Optional.empty();
        }
        String cause = raw.group(1) == null
                ? "A raw '&' breaks XML. Write 'and' in a condition, and &amp; in text."
                : "XML does not know " + raw.group() + ". Write the character itself.";
        return Optional.of(new Malformed(Fragment.of("", last), cause, Map.of()));
    }

    private static Malformed structural(
            String message, SourceText source, int tag, int at, @Nullable OpenElement open) {
        Fragment place = Fragment.of("", at);
        String cause = "This is not well-formed XML. " + message;
        if (open != null && message.startsWith("Unexpected close tag")) {
            place = Fragment.of(source.text().substring(tag, source.past(">", tag)), tag);
            cause = "Expected </" + open.name().text() + ">, to close the element of line " + source.line(open.name())
                    + ", but found " + place.quoted() + ".";
            place = Fragment.of("", tag);
        } else if (open != null && message.startsWith("Unexpected EOF; was expecting a close tag")) {
            place = open.name();
            cause = "<" + place.text() + "> is never closed: the text ends before </" + place.text() + ">.";
        } else if (message.startsWith("Illegal processing instruction target")) {
            cause = "<?xml …?> must be the first thing in the text.";
        } else if (message.contains("in prolog; expected '<'")) {
            cause = "This is not XML. A rule set starts with <cepl>.";
        }
        return new Malformed(place, cause, Map.of());
    }

    private static Optional<Matcher> find(Pattern pattern, String text, int from, int to) {
        return Optional.of(pattern.matcher(text).region(from, to).useTransparentBounds(true))
                .filter(Matcher::find);
    }

    Fragment place() {
        return place;
    }

    String explanation() {
        return explanation;
    }

    Optional<String> repair(String text) {
        StringBuilder repaired = new StringBuilder(text);
        replacements.forEach(repaired::setCharAt);
        return replacements.isEmpty() ? Optional.empty() : Optional.of(repaired.toString());
    }
}
