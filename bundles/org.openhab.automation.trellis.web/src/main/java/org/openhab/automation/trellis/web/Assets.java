package org.openhab.automation.trellis.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.web.http.Response;

/** The page's static files. They hold no data, so they need no login. */
public final class Assets {
    /** Where a server must mount them. */
    public static final String ROOT = "/trellis/";

    private static final Pattern NAME = Pattern.compile("[\\w-]+\\.(html|js|css|svg|json|txt)");
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html",
            "js", "text/javascript",
            "css", "text/css",
            "svg", "image/svg+xml",
            "json", "application/json",
            "txt", "text/plain");
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'self';"
            + " require-trusted-types-for 'script'";

    /** A drawing has its colours in a style element of its own. */
    private static final String DRAWING_POLICY = "default-src 'none'; style-src 'unsafe-inline'";

    private Assets() {}

    /** The file at a path below {@link #ROOT}; the empty path is the page itself. */
    public static Response get(String path) {
        Matcher name = NAME.matcher(path.isEmpty() ? "index.html" : path);
        try (InputStream file = name.matches() ? Assets.class.getResourceAsStream("page/" + name.group()) : null) {
            return file == null
                    ? response(404, "txt", "Not found".getBytes(StandardCharsets.UTF_8))
                    : response(200, name.group(1), file.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Response response(int status, String extension, byte[] body) {
        return new Response(
                status,
                Map.of(
                        "Content-Type", TYPES.get(extension) + "; charset=utf-8",
                        "Content-Security-Policy", extension.equals("svg") ? DRAWING_POLICY : POLICY,
                        "X-Content-Type-Options", "nosniff",
                        "Referrer-Policy", "same-origin",
                        "Cache-Control", "no-cache"),
                body);
    }
}
