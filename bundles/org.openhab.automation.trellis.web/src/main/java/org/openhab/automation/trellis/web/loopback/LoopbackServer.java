package org.openhab.automation.trellis.web.loopback;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.openhab.automation.trellis.web.Api;
import org.openhab.automation.trellis.web.Assets;
import org.openhab.automation.trellis.web.http.Request;
import org.openhab.automation.trellis.web.http.Response;
import org.openhab.automation.trellis.web.http.Role;

/** Takes every caller for an administrator, and so refuses requests that another site may have made a browser send. */
public final class LoopbackServer implements AutoCloseable {
    private final Api api;
    private final HttpServer server;

    /** A thread for each request, so that uploads that stall hold up nothing else. */
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "trellis-page");
        thread.setDaemon(true);
        return thread;
    });

    private LoopbackServer(Api api, HttpServer server) {
        this.api = api;
        this.server = server;
    }

    /** Listens on 127.0.0.1; port 0 takes any that is free. */
    public static LoopbackServer start(Api api, int port) throws IOException {
        LoopbackServer started =
                new LoopbackServer(api, HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0));
        started.server.createContext("/", started::serve);
        started.server.setExecutor(started.threads);
        started.server.start();
        return started;
    }

    /** The address of the page. */
    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + Assets.ROOT);
    }

    /** Leaves the API open. */
    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Response response = answer(exchange);
            response.headers().forEach(exchange.getResponseHeaders()::set);
            boolean bare =
                    response.body().length == 0 || exchange.getRequestMethod().equals("HEAD");
            exchange.sendResponseHeaders(response.status(), bare ? -1 : response.body().length);
            if (!bare) {
                exchange.getResponseBody().write(response.body());
            }
        }
    }

    private Response answer(HttpExchange exchange) {
        URI uri = exchange.getRequestURI();
        String path = Objects.requireNonNullElse(uri.getPath(), "");
        boolean call = path.startsWith(Api.ROOT);
        if (!isOurs(exchange.getRequestHeaders(), call)) {
            byte[] message = ("Open " + address() + " instead.").getBytes(StandardCharsets.UTF_8);
            return new Response(403, Map.of("Content-Type", "text/plain"), message);
        } else if (call) {
            return api.handle(new Request(
                    exchange.getRequestMethod(),
                    path.substring(Api.ROOT.length()),
                    query(uri),
                    exchange.getRequestBody(),
                    Role.ADMINISTRATOR));
        } else if (path.startsWith(Assets.ROOT)) {
            return Assets.get(path.substring(Assets.ROOT.length()));
        }
        return new Response(302, Map.of("Location", Assets.ROOT), new byte[0]);
    }

    /** The host name stops DNS rebinding, and the origin forged requests. Any site may link to the page itself. */
    private boolean isOurs(Headers headers, boolean call) {
        int port = server.getAddress().getPort();
        String suffix = port == 80 ? "" : ":" + port;
        String host = headers.getFirst("Host");
        String origin = headers.getFirst("Origin");
        String site = headers.getFirst("Sec-Fetch-Site");
        return (("127.0.0.1" + suffix).equals(host) || ("localhost" + suffix).equalsIgnoreCase(host))
                && (origin == null || origin.equalsIgnoreCase("http://" + host))
                && (!call || site == null || site.equals("same-origin") || site.equals("none"));
    }

    private static Map<String, String> query(URI uri) {
        Map<String, String> query = new HashMap<>();
        for (String pair : Objects.requireNonNullElse(uri.getRawQuery(), "").split("&")) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2) {
                query.putIfAbsent(
                        URLDecoder.decode(parts[0], StandardCharsets.UTF_8),
                        URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        return query;
    }
}
