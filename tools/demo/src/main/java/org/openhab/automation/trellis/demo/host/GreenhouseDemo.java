package org.openhab.automation.trellis.demo.host;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.openhab.automation.trellis.demo.api.Demo;
import org.openhab.automation.trellis.demo.api.DemoOptions;
import org.openhab.automation.trellis.demo.greenhouse.Greenhouse;
import org.openhab.automation.trellis.engine.Site;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.automation.trellis.runtime.host.Items;
import org.openhab.automation.trellis.runtime.host.ManualClock;
import org.openhab.automation.trellis.runtime.output.Command;
import org.openhab.automation.trellis.web.Api;
import org.openhab.automation.trellis.web.loopback.LoopbackServer;

/**
 * Steps the greenhouse and the runtime's clock together. Each step waits for the rules' commands, so a seed gives the same
 * events at any speed and on any computer.
 */
final class GreenhouseDemo implements Demo {
    private static final LocalDate MIDSUMMER = LocalDate.of(2026, 6, 21);
    private static final long STEP_MILLIS = Greenhouse.STEP * 1000L;

    @Override
    public void run(DemoOptions options, Path folder, PrintWriter out, CountDownLatch stop)
            throws IOException, InterruptedException {
        ZoneId timezone = ZoneId.systemDefault();
        ManualClock clock = new ManualClock(
                MIDSUMMER.atTime(Greenhouse.START).atZone(timezone).toInstant().toEpochMilli());
        Greenhouse greenhouse = new Greenhouse(options.seed(), options.sensors());
        Site site = new Site(timezone, null, GreenhouseHost.sensors(greenhouse));
        Items switches = new Items() {
            @Override
            public void send(Command command) {
                greenhouse.command(command.item(), command.text());
            }

            @Override
            public void check(Command command) {
                greenhouse.check(command.item(), command.text());
            }
        };
        Journal journal = new Journal(out, timezone, greenhouse);
        try (RuleRuntime runtime = new RuleRuntime(site, folder, clock, switches);
                Api api = new Api(runtime, new GreenhouseHost(greenhouse, runtime));
                LoopbackServer server = LoopbackServer.start(api, options.port())) {
            runtime.subscribe(journal);
            runtime.start();
            journal.begin(options, server.address());
            long stepNanos = (long) (TimeUnit.MILLISECONDS.toNanos(STEP_MILLIS) / options.speed());
            for (long passed = 0; passed < options.length() && !out.checkError(); passed += STEP_MILLIS) {
                long began = System.nanoTime();
                clock.pass(STEP_MILLIS);
                greenhouse.step(clock.now()).forEach(runtime::offer);
                runtime.flush();
                journal.print(clock.now());
                if (stop.await(stepNanos - (System.nanoTime() - began), TimeUnit.NANOSECONDS)) {
                    break;
                }
            }
            journal.end(runtime.status());
        }
    }
}
