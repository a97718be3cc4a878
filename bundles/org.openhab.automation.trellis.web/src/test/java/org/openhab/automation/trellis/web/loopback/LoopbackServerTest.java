package org.openhab.automation.trellis.web.loopback;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openhab.automation.trellis.web.Api;
import org.openhab.automation.trellis.web.FakeHost;

class LoopbackServerTest {
    private FakeHost host;
    private Api api;
    private LoopbackServer server;
    private String own;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        host = new FakeHost(folder);
        api = host.api();
        server = LoopbackServer.start(api, 0);
        own = server.address().getAuthority();
    }

    @AfterEach
    void stop() {
        server.close();
        api.close();
        host.close();
    }

    @Test
    void servesThePageAndTheApiToItsOwnOrigin() throws IOException {
        assertThat(ask("/trellis/", "Host: " + own)).contains("200 OK", "<title>Trellis</title>");
        assertThat(ask("/", "Host: " + own)).contains("302", "Location: /trellis/");
        assertThat(ask("/rest/trellis/items", "Host: " + own, "Origin: http://" + own))
                .contains("200 OK", "Temp");
        assertThat(ask("/trellis/", "Host: " + own.replace("127.0.0.1", "localhost")))
                .contains("200 OK");
    }

    @Test
    void decodesTheQuery() throws IOException {
        host.create("Fans & 风扇", "<cepl/>");

        String query = URLEncoder.encode("Fans & 风扇", StandardCharsets.UTF_8);
        assertThat(ask("/rest/trellis/rule-set?id=" + query, "Host: " + own)).contains("200 OK", "Fans & 风扇");
    }

    @Test
    void refusesOtherHostNames() throws IOException {
        assertThat(ask("/trellis/", "Host: " + own.replace("127.0.0.1", "farm.invalid")))
                .contains("403 Forbidden");
        assertThat(ask("/rest/trellis/items")).contains("403 Forbidden");
    }

    @Test
    void refusesCallsFromOtherOrigins() throws IOException {
        for (String header : List.of(
                "Origin: http://farm.invalid",
                "Origin: null",
                "Origin: http://127.0.0.1:1",
                "Sec-Fetch-Site: same-site")) {
            assertThat(ask("/rest/trellis/items", "Host: " + own, header)).contains("403 Forbidden");
        }
    }

    @Test
    void uploadsThatStallHoldUpNeitherOtherRoutesNorTrials() throws IOException, InterruptedException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 10; i++) {
                stalled.add(
                        new Socket(server.address().getHost(), server.address().getPort()));
                String start = "POST /rest/trellis/trial HTTP/1.1\r\nHost: " + own + "\r\nContent-Length: 999\r\n\r\n"
                        + "{\"files\": [{\"name\": \"a.csv\", \"size\": 900}]}\n";
                stalled.get(i).getOutputStream().write(start.getBytes(StandardCharsets.UTF_8));
            }
            assertThat(ask("/rest/trellis/items", "Host: " + own)).contains("200 OK");
            assertThat(post("trial", "{\"xml\": \"<cepl/>\", \"source\": \"recent\", \"hours\": 1}", 0)
                            .body())
                    .contains("has a reading in that period");
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void whatIsTooLargeIsToldSo() throws IOException, InterruptedException {
        int size = 70 << 20;
        assertThat(post("trial", "{\"files\": [{\"name\": \"a.csv\", \"size\": " + size + "}]}\n", size)
                        .statusCode())
                .isEqualTo(413);
        assertThat(post("check", "", 20 << 20).statusCode()).isEqualTo(413);
    }

    private HttpResponse<String> post(String route, String start, int moreBytes)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(server.address().resolve(Api.ROOT + route))
                .POST(HttpRequest.BodyPublishers.concat(
                        HttpRequest.BodyPublishers.ofString(start),
                        HttpRequest.BodyPublishers.ofByteArray(new byte[moreBytes])))
                .build();
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .send(request, HttpResponse.BodyHandlers.ofString());
    }

    /** By socket, because Java's clients will not send a Host header of our choosing. */
    private String ask(String path, String... headers) throws IOException {
        String request = Stream.concat(Stream.of("GET " + path + " HTTP/1.1", "Connection: close"), Stream.of(headers))
                .collect(Collectors.joining("\r\n", "", "\r\n\r\n"));
        try (Socket socket =
                new Socket(server.address().getHost(), server.address().getPort())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
