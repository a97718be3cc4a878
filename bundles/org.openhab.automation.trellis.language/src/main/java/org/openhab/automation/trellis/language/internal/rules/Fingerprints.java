package org.openhab.automation.trellis.language.internal.rules;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.xml.Node;

/**
 * Hashes a definition for telling whether it has changed. Saved state carries these, so the form that is hashed must
 * stay the same in later releases. Comments, layout, the order of attributes and of different elements do not count,
 * and neither do actions, so that a new guard keeps the rule's queues.
 */
final class Fingerprints {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[“„][^“”„]*[“”]|[\\p{L}\\p{M}\\p{N}_.]+|\\S");
    private static final int BYTES = 16;

    private Fingerprints() {}

    /** @param below the fingerprints of all that it uses */
    static String of(Node definition, List<String> below) {
        StringBuilder form = new StringBuilder();
        append(definition, form);
        below.stream().distinct().sorted().forEach(form::append);
        return of(form.toString());
    }

    static String of(String form) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(form.getBytes(StandardCharsets.UTF_8));
            return HexFormat.of().formatHex(hash, 0, BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every Java platform has SHA-256", impossible);
        }
    }

    private static void append(Node node, StringBuilder form) {
        form.append('<').append(node.name());
        Map<String, Fragment> attributes = new TreeMap<>(node.attributes());
        // A value's Item is its action.
        attributes.remove("item");
        attributes.forEach(
                (name, value) -> append(value, form.append(' ').append(name).append('=')));
        append(node.content(), form.append('>'));
        node.children().stream()
                .filter(child -> !child.name().equals("action"))
                .sorted(Comparator.comparing(Node::name))
                .forEach(child -> append(child, form));
        form.append("</>");
    }

    /** A NUL cannot occur in XML, so it ends a token without ambiguity. */
    private static void append(Fragment text, StringBuilder form) {
        text.find(TOKEN).forEach(token -> form.append(token.text()).append('\0'));
    }
}
