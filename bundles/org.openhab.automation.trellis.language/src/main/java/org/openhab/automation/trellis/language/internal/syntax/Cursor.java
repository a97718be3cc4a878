package org.openhab.automation.trellis.language.internal.syntax;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.text.Suggestions;
import org.openhab.automation.trellis.language.text.UnitWords;

/** A position in a fragment. It always rests after white space. */
final class Cursor {
    static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*");

    private static final Pattern SHOWN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]+|.", Pattern.DOTALL);
    private static final Pattern AFTER_DEGREES = Pattern.compile("(?i)(?:°|deg|degrees?)\\s*$");

    private final Fragment fragment;
    private final String text;
    private int at;
    private int consumed;

    Cursor(Fragment fragment) {
        this.fragment = fragment;
        this.text = fragment.text();
        advance(0);
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean sees(String symbol) {
        return text.startsWith(symbol, at);
    }

    /** What the pattern matches here, without moving. */
    Optional<Fragment> peek(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? Optional.of(fragment.part(at, matcher.end())) : Optional.empty();
    }

    Optional<Fragment> take(Pattern pattern) {
        return peek(pattern).map(this::pass);
    }

    /** Moves past a fragment that starts here. */
    Fragment pass(Fragment seen) {
        advance(seen.to() - seen.from());
        return seen;
    }

    boolean accept(String symbol) {
        boolean seen = sees(symbol);
        if (seen) {
            advance(symbol.length());
        }
        return seen;
    }

    /** Takes a whole word, in any letter case. */
    boolean acceptWord(String word) {
        return peek(WORD)
                .filter(seen -> seen.text().equalsIgnoreCase(word))
                .map(this::pass)
                .isPresent();
    }

    void expect(String symbol, String purpose) {
        if (!accept(symbol)) {
            throw expected("'" + symbol + "' " + purpose);
        }
    }

    /** The word or character here; empty at the end. */
    Fragment here() {
        return peek(SHOWN).orElse(fragment.part(consumed, consumed));
    }

    /** From the start of an earlier fragment to the last thing taken. */
    Fragment since(Fragment start) {
        return start.through(fragment.part(consumed, consumed));
    }

    Mistake expected(String what) {
        return expected(what, List.of());
    }

    /** @param words those that could stand here, for a suggestion */
    Mistake expected(String what, Collection<String> words) {
        Fragment found = here();
        if (atEnd()) {
            return new Mistake(found, "Expected " + what + ", but the text ends here.");
        }
        int first = text.codePointAt(at);
        boolean invisible = Character.getType(first) == Character.FORMAT || Character.isISOControl(first);
        String shown = invisible
                ? String.format("the invisible character U+%04X", first)
                : first == '\'' ? "an apostrophe" : found.quoted();
        return new Mistake(found, "Expected " + what + ", but found " + shown + "." + help(found.text(), words));
    }

    private String help(String found, Collection<String> words) {
        boolean betweenDigits = at > 0
                && at + 1 < text.length()
                && Character.isDigit(text.charAt(at - 1))
                && Character.isDigit(text.charAt(at + 1));
        return switch (found) {
            case "," ->
                betweenDigits
                        ? " A decimal number has a point, as in 30.5, and a position a semicolon, as in (1;2)."
                        : "";
            case "&" -> " Write 'and'.";
            case "|" -> " Write 'or'.";
            case "!" -> " Write 'not'.";
            case "'", "‘", "’" -> " Text goes in double quotes.";
            case "（", "）", "，", "；", "＞", "＜", "＝", "！" ->
                " This is the full-width form of '" + Normalizer.normalize(found, Normalizer.Form.NFKC) + "'.";
            default ->
                UnitWords.temperatureHint(found)
                        .filter(hint ->
                                AFTER_DEGREES.matcher(text).region(0, at).find())
                        .orElseGet(() -> Suggestions.hint(found, words));
        };
    }

    private void advance(int length) {
        at += length;
        consumed = at;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }
}
