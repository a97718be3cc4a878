package org.openhab.automation.trellis.benchmarks.measure;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.openhab.automation.trellis.benchmarks.contender.Contender;
import org.openhab.automation.trellis.benchmarks.work.Samples;
import org.openhab.automation.trellis.benchmarks.work.Shape;
import org.openhab.automation.trellis.benchmarks.work.Work;

/**
 * Trellis beside something else: a peer, other work, or another checkout. Each has a class loader to itself, and they take short turns
 * on one thread, so that a drift in the machine's speed falls on both alike.
 *
 * @param here readings per second of processor time: the median turn's
 * @param ratio the median of each turn's rate here over that of the turn before it there
 */
public record Turns(double here, double there, double ratio) {
    private static final int WARM_UP_TURNS = 100;
    private static final int TIMED_TURNS = 31;
    private static final long TURN_NANOS = 15_000_000;
    private static final int BATCH = 1000;

    /**
     * Runs Trellis on some work here, and a contender on its own work there.
     *
     * @param other a checkout that has built its benchmarks; it may be this one
     */
    public static Turns take(Work work, Path other, Contender contender, Work otherWork)
            throws IOException, ReflectiveOperationException {
        try (URLClassLoader theirs = loader(other);
                URLClassLoader ours = loader(Checkout.root())) {
            Object there = load(theirs, contender, otherWork);
            Object here = load(ours, Contender.TRELLIS, work);
            List<Turns> turns = new ArrayList<>();
            for (int i = 0; i < WARM_UP_TURNS + TIMED_TURNS; i++) {
                double before = rate(there);
                double after = rate(here);
                turns.add(new Turns(after, before, after / before));
            }
            List<Turns> timed = turns.subList(WARM_UP_TURNS, turns.size());
            close(there);
            close(here);
            return new Turns(median(timed, Turns::here), median(timed, Turns::there), median(timed, Turns::ratio));
        }
    }

    private static double median(List<Turns> turns, ToDoubleFunction<Turns> figure) {
        return turns.stream().mapToDouble(figure).sorted().toArray()[turns.size() / 2];
    }

    private static URLClassLoader loader(Path checkout) throws IOException {
        Path target = checkout.resolve("tools/benchmarks/target");
        List<URL> urls =
                new ArrayList<>(List.of(target.resolve("classes").toUri().toURL()));
        for (String entry :
                Files.readString(target.resolve("classpath")).strip().split(File.pathSeparator, -1)) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
    }

    /** A {@link PatternLoad} of that loader's own, with its window full. */
    private static Object load(ClassLoader loader, Contender contender, Work work) throws ReflectiveOperationException {
        Object shape = loader.loadClass(Shape.class.getName())
                .getField(work.shape().name())
                .get(null);
        Object same = loader.loadClass(Work.class.getName())
                .getConstructor(shape.getClass(), int.class, double.class, boolean.class)
                .newInstance(shape, work.window(), work.threshold(), work.unreliable());
        Object engine = loader.loadClass(Contender.class.getName())
                .getField(contender.name())
                .get(null);
        Object samples =
                loader.loadClass(Samples.class.getName()).getMethod("uncertain").invoke(null);
        // Esper finds its classes through the thread.
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        Object load = loader.loadClass(PatternLoad.class.getName())
                .getConstructors()[0]
                .newInstance(engine, same, samples, 0L);
        Thread.currentThread().setContextClassLoader(usual);
        feed(load).invoke(load, work.window());
        return load;
    }

    private static void close(Object load) throws ReflectiveOperationException {
        load.getClass().getMethod("close").invoke(load);
    }

    private static Method feed(Object load) throws NoSuchMethodException {
        return load.getClass().getMethod("feed", int.class);
    }

    private static double rate(Object load) throws ReflectiveOperationException {
        Method feed = feed(load);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        long readings = 0;
        long nanos = 0;
        while (nanos < TURN_NANOS) {
            feed.invoke(load, BATCH);
            readings += BATCH;
            nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
        }
        return readings * 1e9 / nanos;
    }
}
