package org.openhab.automation.trellis.web.internal.rules;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.language.Compilation;
import org.openhab.automation.trellis.language.Inventory;
import org.openhab.automation.trellis.language.RuleCompiler;
import org.openhab.automation.trellis.language.text.Diagnostic;
import org.openhab.automation.trellis.language.text.UnitWords;
import org.openhab.automation.trellis.language.text.Vocabulary;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.host.ItemSummary;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** Helps with a text that is being typed. */
public final class Drafts {
    private static final int MAX_DIAGNOSTICS = 200;
    private static final int WAIT_SECONDS = 5;

    private final RuleRuntime runtime;
    private final Host host;
    /** One compilation at a time, so that typing takes no more than one core from the live rules. */
    private final Semaphore turn = new Semaphore(1, true);

    public Drafts(RuleRuntime runtime, Host host) {
        this.runtime = runtime;
        this.host = host;
    }

    public record Words(
            Map<String, Vocabulary.Element> elements,
            List<String> functions,
            List<String> keywords,
            List<String> units) {}

    public record Problem(String severity, int line, int column, int length, String message) {}

    public Words words() {
        return new Words(Vocabulary.elements(), Vocabulary.functions(), Vocabulary.keywords(), UnitWords.all());
    }

    public List<Problem> check(Request request) throws IOException {
        return compile(Requests.text(Requests.body(request), "xml")).diagnostics().stream()
                .sorted(Comparator.comparing(Diagnostic::severity))
                .limit(MAX_DIAGNOSTICS)
                .map(each -> new Problem(
                        each.severity().toString(), each.line(), each.column(), each.length(), each.message()))
                .toList();
    }

    /** The plan, or a refusal that names the first mistake. */
    public static Plan require(Compilation compilation) {
        return compilation.plan().orElseThrow(() -> {
            Diagnostic first = compilation.errors().get(0);
            return Refusal.invalid("Line " + first.line() + ": " + first.message());
        });
    }

    Compilation compile(String xml) {
        try {
            if (!turn.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw Refusal.busy("Trellis is checking another rule set. Try again in a moment.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.busy("Trellis is stopping.");
        }
        try {
            return RuleCompiler.compile(xml, inventory());
        } finally {
            turn.release();
        }
    }

    private Inventory inventory() {
        Set<String> names = new HashSet<>();
        Set<String> moving = new HashSet<>();
        for (ItemSummary item : host.items()) {
            names.add(item.name());
            if (item.type().equals("Location")) {
                moving.add(item.name());
            }
        }
        Site site = runtime.site();
        return new Inventory(names, site.sensors(), moving, site.timezone(), site.origin(), host.itemTypes());
    }
}
