package org.openhab.automation.trellis.language.internal.check;

import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.MonthDay;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.expression.Series;
import org.openhab.automation.trellis.language.internal.source.Fragment;
import org.openhab.automation.trellis.language.internal.source.Mistake;
import org.openhab.automation.trellis.language.internal.syntax.Scalars;
import org.openhab.automation.trellis.language.internal.syntax.Syntax;

/** Reads what stands between the brackets of a range. */
final class Windows {
    private static final Pattern NEXT = Pattern.compile("(?is)^next\\s+(.*)");

    private Windows() {}

    static Series.Window read(Syntax.Range range, Directory directory) {
        Fragment text = range.window();
        if (text.isEmpty()) {
            return new Series.Members();
        }
        Optional<Fragment> since = range.since();
        if (since.isPresent()) {
            return since(since.get(), directory);
        }
        List<Fragment> ahead = text.find(NEXT);
        if (ahead.isEmpty()
                && Character.isLetter(text.text().charAt(0))
                && !text.text().startsWith("P")) {
            throw new Mistake(
                    text,
                    "Expected a range such as [24 hours], [since 04:00], [since 03-01], [since Shot] or [next 6 hours], but found "
                            + text.quoted() + ".");
        }
        return ahead.isEmpty()
                ? new Series.Last(Scalars.positiveDuration(text))
                : new Series.Next(Scalars.positiveDuration(ahead.get(0)));
    }

    private static Series.Window since(Fragment text, Directory directory) {
        if (!Character.isDigit(text.text().charAt(0))) {
            directory.event(text);
            return new Series.SinceEvent(text.text());
        }
        if (text.text().contains(":")) {
            return new Series.SinceTime(null, Scalars.clock(text));
        }
        try {
            return new Series.SinceTime(MonthDay.parse("--" + text.text()), LocalTime.MIDNIGHT);
        } catch (DateTimeException impossible) {
            throw new Mistake(
                    text,
                    "Expected a time such as 04:00, or a month and a day such as 03-01, but found " + text.quoted()
                            + ".");
        }
    }
}
