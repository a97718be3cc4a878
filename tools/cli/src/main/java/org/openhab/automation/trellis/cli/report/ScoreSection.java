package org.openhab.automation.trellis.cli.report;

import java.util.List;
import org.openhab.automation.trellis.cli.score.Score;
import org.openhab.automation.trellis.cli.text.Words;

/** The report's section on a {@link Score}: the reliability diagram, and the mistakes at each threshold. */
final class ScoreSection {
    /** The plot is a square of this side, with this much room for the labels on its left and below. */
    private static final int SIDE = 300;

    private static final int MARGIN = 50;
    private static final int PADDING = 15;
    private static final int TICKS = 5;

    private ScoreSection() {}

    static void write(Score score, Html page) {
        page.add("<section><h2>Against the truth</h2>").list(score.summary());
        page.add(
                "<p class=\"soft\">Where the points lie on the diagonal, the confidence can be taken at its word. A larger point stands for more times.</p>");
        diagram(score.bins(), page);
        page.add("<table><tr><th>Threshold</th><th>Misses</th><th>False alarms</th></tr>");
        score.thresholds().forEach(each -> row(each.confidence(), each, page));
        row("perfect sensors", score.perfect(), page);
        page.add("</table></section>\n");
    }

    private static void row(Object label, Score.Threshold mistakes, Html page) {
        page.add("<tr><td>%s</td><td>%,d</td><td>%,d</td></tr>", label, mistakes.misses(), mistakes.falseAlarms());
    }

    private static void diagram(List<Score.Bin> bins, Html page) {
        int size = MARGIN + SIDE + PADDING;
        page.add("""
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$d %1$d" style="width:%1$dpx;max-width:100%%" role="img" \
                aria-label="Reliability diagram" font-family="sans-serif" font-size="12" fill="gray" text-anchor="middle">
                """, size);
        for (int tick = 0; tick <= TICKS; tick++) {
            double at = (double) tick / TICKS;
            page.add(
                    "<path d=\"M%.0f %.0fV%.0fM%.0f %.0fH%.0f\" stroke=\"gray\" opacity=\".25\"/>",
                    x(at), y(0), y(1), x(0), y(at), x(1));
            page.add(
                    "<text x=\"%.0f\" y=\"%.0f\">%3$.1f</text><text x=\"%4$.0f\" y=\"%5$.0f\">%3$.1f</text>\n",
                    x(at), y(0) + 18, at, x(0) - 18, y(at) + 4);
        }
        page.add("<path d=\"M%.0f %.0fL%.0f %.0f\" stroke=\"gray\" stroke-dasharray=\"4\"/>", x(0), y(0), x(1), y(1));
        page.add("<text x=\"%.0f\" y=\"%d\">confidence</text>", x(0.5), size - 10);
        page.add("<text transform=\"translate(12 %.0f) rotate(-90)\">how often it was true</text>\n", y(0.5));
        double most = bins.stream().mapToLong(Score.Bin::times).max().orElse(1);
        for (Score.Bin bin : bins) {
            page.add(
                    "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"seagreen\"><title>%s</title></circle>\n",
                    x(bin.meanConfidence()),
                    y(bin.shareTrue()),
                    2 + 8 * Math.sqrt(bin.times() / most),
                    Words.count(bin.times(), "time"));
        }
        page.add("</svg>");
    }

    private static double x(double share) {
        return MARGIN + share * SIDE;
    }

    private static double y(double share) {
        return PADDING + (1 - share) * SIDE;
    }
}
