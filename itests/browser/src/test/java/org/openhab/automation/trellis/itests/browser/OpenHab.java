package org.openhab.automation.trellis.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.awaitility.Awaitility;

/** A running openHAB with Trellis, named by the same properties as for the acceptance suite. */
final class OpenHab {
    static final ObjectMapper JSON = new ObjectMapper();

    final String url = setting("url");
    final String token = setting("token");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Skips the test if the property is not set. */
    static String setting(String name) {
        String value = System.getProperty("openhab." + name, "");
        if (value.isBlank()) {
            String message = "Skipping a test of the page on openHAB, which needs -Dopenhab." + name + ".";
            System.out.println(message);
            abort(message);
        }
        return value;
    }

    HttpResponse<String> send(String method, String path, String body) {
        return send(request(path)
                .header("X-OPENHAB-TOKEN", token)
                .header("Content-Type", body.startsWith("{") ? "application/json" : "text/plain; charset=utf-8")
                .method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    JsonNode get(String path) throws IOException {
        return JSON.readTree(send("GET", path, "").body());
    }

    boolean hasMainUi() {
        return send("GET", "/", "").statusCode() == 200;
    }

    /** Fills in openHAB's own login form, and trades its code for a refresh token, as Main UI does. */
    String refreshToken(String user, String password) throws IOException {
        Map<String, String> client =
                Map.of("response_type", "code", "client_id", url, "redirect_uri", url, "scope", "admin");
        String form = send(request("/auth?" + encoded(client))).body();
        Map<String, String> login = new HashMap<>(client);
        login.putAll(Map.of(
                "csrf_token",
                match("name=\"csrf_token\" value=\"([^\"]+)", form),
                "username",
                user,
                "password",
                password));
        String code = match(
                "code=([^&]+)",
                post("/auth", login).headers().firstValue("Location").orElse(""));
        Map<String, String> trade =
                Map.of("grant_type", "authorization_code", "client_id", url, "redirect_uri", url, "code", code);
        return JSON.readTree(post("/rest/auth/token", trade).body())
                .get("refresh_token")
                .asText();
    }

    void restart() throws IOException, InterruptedException {
        for (String command : List.of(setting("stop"), setting("start"))) {
            new ProcessBuilder("sh", "-c", command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
        }
        Awaitility.await().atMost(Duration.ofMinutes(3)).ignoreExceptions().until(() -> get("/rest/trellis/overview")
                .path("started")
                .asBoolean());
    }

    private HttpResponse<String> post(String path, Map<String, String> form) {
        return send(request(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(encoded(form))));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url + path));
    }

    private HttpResponse<String> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static String encoded(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
    }

    private static String match(String pattern, String text) {
        Matcher found = Pattern.compile(pattern).matcher(text);
        assertThat(found.find()).as("%s in %s", pattern, text).isTrue();
        return found.group(1);
    }
}
