package org.openhab.automation.trellis.web.internal.routing;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openhab.automation.trellis.web.http.Request;

/**
 * Tests texts for all the words of a search, in any order and letter case. Signs between words do not count, and a
 * number is found only whole, so "Bay 2" finds {@code Fan_Bay2}, but neither {@code Bay20} nor {@code Soil_Bay1_2}.
 */
public final class Search {
    private static final int MAX_TERMS = 20;
    private static final Pattern TERM = Pattern.compile("(\\p{L}+)[^\\p{L}\\d]*(\\d*)|(\\d+)");

    /** Signs go, except those that keep two numbers or two names apart. */
    private static final Pattern SIGNS = Pattern.compile("(?<!\\d)[^\\p{L}\\d\\n]+|[^\\p{L}\\d\\n]+(?!\\d)");

    private final List<Predicate<String>> terms;

    public Search(String search) {
        terms = TERM.matcher(search.toLowerCase(Locale.ROOT))
                .results()
                .limit(MAX_TERMS)
                .map(term ->
                        term.group(3) == null ? term(term.group(1), term.group(2)) : whole("(?<!\\d)" + term.group(3)))
                .toList();
    }

    /** From the parameter {@code search}. Without one, everything is found. */
    public static Search of(Request request) {
        return new Search(Requests.option(request, "search").orElse(""));
    }

    /** Where a text numbers the word, it must have this number; elsewhere the number may stand anywhere. */
    private static Predicate<String> term(String word, String number) {
        Predicate<String> present = text -> text.contains(word);
        if (number.isEmpty()) {
            return present;
        }
        Predicate<String> numbered = Pattern.compile(word + "\\d").asPredicate();
        return whole(word + number).or(present.and(numbered.negate()).and(whole("(?<!\\d)" + number)));
    }

    private static Predicate<String> whole(String endingInDigit) {
        return Pattern.compile(endingInDigit + "(?!\\d)").asPredicate();
    }

    public boolean finds(Stream<String> names) {
        if (terms.isEmpty()) {
            return true;
        }
        String text = SIGNS.matcher(names.collect(Collectors.joining("\n")).toLowerCase(Locale.ROOT))
                .replaceAll("");
        return terms.stream().allMatch(term -> term.test(text));
    }
}
