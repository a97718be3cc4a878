package org.openhab.automation.trellis.web.internal.routing;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.http.Response;
import org.openhab.automation.trellis.web.http.Role;
import org.openhab.automation.trellis.web.http.Route;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers every request, whatever goes wrong. */
public final class Router {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);
    private static final long MAX_UNREAD_BYTES = 1L << 30;
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Type", "application/json",
            "Content-Security-Policy", "default-src 'none'",
            "X-Content-Type-Options", "nosniff",
            "Cache-Control", "no-store");

    private final List<Route> routes;

    public Router(List<Route> routes) {
        this.routes = routes;
    }

    public Response handle(Request request) {
        Route route = routes.stream()
                .filter(each ->
                        each.method().equals(request.method()) && each.path().equals(request.path()))
                .findFirst()
                .orElse(null);
        if (route == null) {
            return error(404, "There is no such route.");
        }
        if (!request.role().includes(route.role())) {
            return request.role() == Role.ANONYMOUS
                    ? error(401, "Please sign in.")
                    : error(403, "Only an administrator may do this.");
        }
        Response response = answer(route, request);
        passOver(request.body());
        return response;
    }

    /** A browser hears no answer until it has sent everything, and closing on unread bytes resets the connection. */
    private static void passOver(InputStream body) {
        byte[] buffer = new byte[8192];
        try {
            long left = MAX_UNREAD_BYTES;
            for (int read = 0; read >= 0 && left > 0; read = body.read(buffer)) {
                left -= read;
            }
        } catch (IOException e) {
            LOG.debug("The rest of a request did not arrive", e);
        }
    }

    private static Response answer(Route route, Request request) {
        try {
            return json(200, route.handler().handle(request));
        } catch (Refusal e) {
            return error(e.status(), e.getMessage());
        } catch (IllegalArgumentException | IOException e) {
            LOG.debug("Refused {} {}", route.method(), route.path(), e);
            return error(400, e.getMessage());
        } catch (RuntimeException e) {
            LOG.warn("Could not answer {} {}", route.method(), route.path(), e);
            return error(500, "Trellis could not answer. The log has the cause.");
        }
    }

    private static Response error(int status, @Nullable String message) {
        return json(status, Map.of("error", Objects.requireNonNullElse(message, "The request was refused.")));
    }

    private static Response json(int status, Object body) {
        try {
            return new Response(status, HEADERS, Requests.JSON.writeValueAsBytes(body));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
