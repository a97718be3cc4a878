package org.openhab.automation.trellis.web;

import java.util.List;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.web.host.Host;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.http.Response;
import org.openhab.automation.trellis.web.http.Role;
import org.openhab.automation.trellis.web.http.Route;
import org.openhab.automation.trellis.web.internal.events.Events;
import org.openhab.automation.trellis.web.internal.events.HistoryPages;
import org.openhab.automation.trellis.web.internal.map.FarmMap;
import org.openhab.automation.trellis.web.internal.routing.Router;
import org.openhab.automation.trellis.web.internal.rules.Drafts;
import org.openhab.automation.trellis.web.internal.rules.Forms;
import org.openhab.automation.trellis.web.internal.rules.Overview;
import org.openhab.automation.trellis.web.internal.rules.RuleGraph;
import org.openhab.automation.trellis.web.internal.rules.StoredRuleSets;
import org.openhab.automation.trellis.web.internal.sensors.Learning;
import org.openhab.automation.trellis.web.internal.sensors.Sensors;
import org.openhab.automation.trellis.web.internal.trial.TrialWorker;
import org.openhab.automation.trellis.web.internal.trial.Trials;

/** The page's JSON API. A refusal is a status of 400 or more with {@code {"error": "a sentence"}}. */
public final class Api implements AutoCloseable {
    /** Where a server must mount it. */
    public static final String ROOT = "/rest/trellis/";

    private final TrialWorker worker = new TrialWorker();
    private final List<Route> routes;
    private final Router router;

    public Api(RuleRuntime runtime, Host host) {
        Drafts drafts = new Drafts(runtime, host);
        Overview overview = new Overview(runtime, host);
        StoredRuleSets ruleSets = new StoredRuleSets(host.ruleSets(), drafts);
        Events events = new Events(runtime);
        HistoryPages history = new HistoryPages(runtime, host.ruleSets());
        Sensors sensors = new Sensors(runtime, host);
        Learning learning = new Learning(runtime, host, worker);
        FarmMap map = new FarmMap(runtime, host);
        Trials trials = new Trials(runtime, host, worker);
        routes = List.of(
                new Route("GET", "overview", Role.USER, overview::get),
                new Route("GET", "items", Role.USER, request -> host.items()),
                new Route("GET", "vocabulary", Role.USER, request -> drafts.words()),
                new Route("GET", "rule-set", Role.USER, ruleSets::get),
                new Route("GET", "hierarchy", Role.USER, request -> RuleGraph.of(runtime, request)),
                new Route("GET", "why-not", Role.USER, events::whyNot),
                new Route("GET", "events", Role.USER, events::list),
                new Route("GET", "event", Role.USER, events::explain),
                new Route("GET", "commands", Role.USER, request -> events.commands()),
                new Route("GET", "history", Role.USER, history::events),
                new Route("GET", "history/commands", Role.USER, history::commands),
                new Route("GET", "history/extent", Role.USER, request -> history.extent()),
                new Route("GET", "actuators", Role.USER, request -> events.actuators()),
                new Route("GET", "sensors", Role.USER, sensors::list),
                new Route("GET", "sensor", Role.USER, sensors::get),
                new Route("GET", "map", Role.USER, map::get),
                new Route("POST", "check", Role.ADMINISTRATOR, drafts::check),
                new Route("POST", "slots", Role.ADMINISTRATOR, new Forms(runtime, host, drafts)::slots),
                new Route("POST", "trial", Role.ADMINISTRATOR, trials::run),
                new Route("POST", "inspect", Role.ADMINISTRATOR, trials::inspect),
                new Route("POST", "boundaries", Role.ADMINISTRATOR, FarmMap::boundaries),
                new Route("POST", "rule-set/create", Role.ADMINISTRATOR, ruleSets::create),
                new Route("POST", "rule-set/update", Role.ADMINISTRATOR, ruleSets::update),
                new Route("POST", "rule-set/enable", Role.ADMINISTRATOR, ruleSets::enable),
                new Route("POST", "rule-set/delete", Role.ADMINISTRATOR, ruleSets::delete),
                new Route("POST", "sensor/place", Role.ADMINISTRATOR, map::place),
                new Route("POST", "sensor/learn", Role.ADMINISTRATOR, learning::learn),
                new Route("POST", "sensor/errors", Role.ADMINISTRATOR, learning::apply));
        router = new Router(routes);
    }

    public List<Route> routes() {
        return routes;
    }

    /** Answers on the caller's thread, after checking the caller's role. */
    public Response handle(Request request) {
        return router.handle(request);
    }

    /** Abandons a trial run, and ends its thread. */
    @Override
    public void close() {
        worker.close();
    }
}
