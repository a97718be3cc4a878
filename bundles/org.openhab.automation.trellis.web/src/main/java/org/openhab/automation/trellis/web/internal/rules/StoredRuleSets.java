package org.openhab.automation.trellis.web.internal.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.openhab.automation.trellis.web.host.RuleSetStore;
import org.openhab.automation.trellis.web.host.StoredRuleSet;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.internal.routing.Refusal;
import org.openhab.automation.trellis.web.internal.routing.Requests;

/** Reads and changes stored rule sets. A change names the revision that it was made from, and fails if that is old. */
public final class StoredRuleSets {
    private static final int MAX_NAME = 200;
    private static final int REMEMBERED_ATTEMPTS = 100;

    private final RuleSetStore store;
    private final Drafts drafts;

    /** What the latest requests to create a rule set made, by their {@code attempt}, oldest first. */
    private final Map<String, Created> created = new LinkedHashMap<>();

    private record Created(String id, String revision) {}

    public StoredRuleSets(RuleSetStore store, Drafts drafts) {
        this.store = store;
        this.drafts = drafts;
    }

    public record Text(String id, String name, String xml, String revision) {
        static Text of(StoredRuleSet stored) {
            return new Text(stored.id(), stored.name(), stored.xml(), stored.revision());
        }
    }

    public Text get(Request request) {
        return Text.of(find(Requests.parameter(request, "id")));
    }

    public Text create(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        String name = name(body);
        String xml = soundXml(body);
        Optional<String> attempt = Requests.option(body, "attempt");
        synchronized (this) {
            Optional<String> earlier = attempt.flatMap(key -> madeEarlier(key, name, xml));
            earlier.ifPresent(id -> store.update(id, name, xml));
            Text saved = Text.of(find(earlier.orElseGet(() -> store.create(name, xml))));
            attempt.ifPresent(key -> created.put(key, new Created(saved.id(), saved.revision())));
            if (created.size() > REMEMBERED_ATTEMPTS) {
                created.remove(created.keySet().iterator().next());
            }
            return saved;
        }
    }

    /**
     * The rule set that an attempt made whose reply was lost, unless someone has changed it since. If a restart is what
     * lost the reply, the attempt is forgotten, and the rule set is known by its name and text.
     */
    private Optional<String> madeEarlier(String attempt, String name, String xml) {
        return store.all().stream()
                .filter(each -> new Created(each.id(), each.revision()).equals(created.get(attempt))
                        || (each.editable()
                                && each.name().equals(name)
                                && each.xml().equals(xml)))
                .map(StoredRuleSet::id)
                .findFirst();
    }

    public Text update(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        String name = name(body);
        String xml = soundXml(body);
        synchronized (this) {
            String id = unchanged(body).id();
            store.update(id, name, xml);
            return Text.of(find(id));
        }
    }

    public Object enable(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        synchronized (this) {
            store.enable(editable(body).id(), Requests.flag(body, "enabled"));
        }
        return Map.of();
    }

    public Object delete(Request request) throws IOException {
        JsonNode body = Requests.body(request);
        synchronized (this) {
            store.delete(unchanged(body).id());
        }
        return Map.of();
    }

    private StoredRuleSet unchanged(JsonNode body) {
        StoredRuleSet stored = editable(body);
        if (!stored.revision().equals(Requests.text(body, "revision"))) {
            throw Refusal.conflict("Someone else has changed '" + stored.name() + "' since you opened it.");
        }
        return stored;
    }

    private StoredRuleSet editable(JsonNode body) {
        StoredRuleSet stored = find(Requests.text(body, "id"));
        if (!stored.editable()) {
            String hint = stored.file() == null ? "" : " Edit the file " + stored.file() + ".";
            throw Refusal.invalid("'" + stored.name() + "' is read-only here." + hint);
        }
        return stored;
    }

    private StoredRuleSet find(String id) {
        return store.all().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Refusal.missing("This rule set does not exist. It may have been deleted."));
    }

    private String soundXml(JsonNode body) {
        String xml = Requests.text(body, "xml");
        Drafts.require(drafts.compile(xml));
        return xml;
    }

    private static String name(JsonNode body) {
        String name = Requests.text(body, "name").strip();
        if (name.isEmpty() || name.length() > MAX_NAME) {
            throw Refusal.invalid("Give the rule set a name of 1 to " + MAX_NAME + " characters.");
        }
        return name;
    }
}
