package org.openhab.automation.trellis.language;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.Actuators;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.space.Coordinates;
import org.openhab.automation.trellis.language.internal.rules.HostItems;
import org.openhab.automation.trellis.language.internal.rules.Planner;
import org.openhab.automation.trellis.language.internal.source.Limits;
import org.openhab.automation.trellis.language.internal.source.Problems;
import org.openhab.automation.trellis.language.internal.source.SourceText;
import org.openhab.automation.trellis.language.internal.xml.XmlReader;
import org.openhab.automation.trellis.language.text.Diagnostic;

/** Compiles a rule set's XML. Safe to call from any thread. */
public final class RuleCompiler {
    /** The most bytes, or characters, in one rule set. */
    public static final int MAX_SIZE = Limits.SIZE;

    private static final String TOO_LARGE =
            "The rule set is larger than the limit of " + (MAX_SIZE >> 20) + " MB. Split it up.";

    private RuleCompiler() {}

    /** Compiles for an unknown host, with constants in UTC unless the rule set names a zone. */
    public static Compilation compile(String xml) {
        return compile(xml, ZoneOffset.UTC);
    }

    /** Compiles for a host of which only the time zone is known. */
    public static Compilation compile(String xml, ZoneId timezone) {
        return compile(xml, timezone, null);
    }

    /** Compiles for a host of which the time zone is known, and perhaps the location, which the sun needs. */
    public static Compilation compile(String xml, ZoneId timezone, @Nullable Coordinates origin) {
        return compile(xml, timezone, origin, Actuators.NONE);
    }

    /** Compiles a rule set that is to run beside others. It is a mistake to disagree with their {@code <actuators>}. */
    public static Compilation compile(String xml, ZoneId timezone, @Nullable Coordinates origin, Actuators beside) {
        return compile(xml, new HostItems(timezone, origin, beside));
    }

    public static Compilation compile(String xml, Inventory inventory) {
        return compile(xml, host(inventory, false));
    }

    /**
     * As {@link #compile(String, Inventory)}, for a rule set that the host already holds. A command that its Item would
     * refuse is then only a warning, so that the other actions run on.
     */
    public static Compilation compileStored(String xml, Inventory inventory) {
        return compile(xml, host(inventory, true));
    }

    /** As {@link #compile(String)}, for a file's bytes: a byte-order mark or a declared encoding is honoured. */
    public static Compilation compile(byte[] xml) {
        return compile(xml, ZoneOffset.UTC);
    }

    public static Compilation compile(byte[] xml, ZoneId timezone) {
        return compile(xml, timezone, null);
    }

    public static Compilation compile(byte[] xml, ZoneId timezone, @Nullable Coordinates origin) {
        return compile(xml, new HostItems(timezone, origin, Actuators.NONE));
    }

    public static Compilation compile(byte[] xml, Inventory inventory) {
        return compile(xml, host(inventory, false));
    }

    /** Reads no more of the stream than it takes to see that it is too large, and does not close it. */
    public static Compilation compile(InputStream xml, ZoneId timezone) throws IOException {
        return compile(xml, timezone, Actuators.NONE);
    }

    /** As {@link #compile(InputStream, ZoneId)}, for a rule set that is to run beside others. */
    public static Compilation compile(InputStream xml, ZoneId timezone, Actuators beside) throws IOException {
        return compile(xml.readNBytes(MAX_SIZE + 1), new HostItems(timezone, null, beside));
    }

    /**
     * The text of a file, decoded as the compiler decodes it, for showing or keeping. A file whose declaration is
     * beyond reading is taken as UTF-8.
     */
    public static String decode(byte[] xml) {
        String text;
        try {
            text = XmlReader.decode(xml);
        } catch (XMLStreamException unreadable) {
            text = new String(xml, StandardCharsets.UTF_8);
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static HostItems host(Inventory inventory, boolean stored) {
        return new HostItems(
                inventory.timezone(),
                Optional.of(inventory.items()),
                inventory.sensors(),
                inventory.moving(),
                inventory.origin(),
                inventory.types(),
                stored,
                Actuators.NONE);
    }

    private static Compilation compile(byte[] xml, HostItems host) {
        if (xml.length > MAX_SIZE) {
            return refused(TOO_LARGE);
        }
        try {
            return compile(XmlReader.decode(xml), host);
        } catch (XMLStreamException unreadable) {
            return refused("The start of the file is unreadable. Save it as UTF-8, and check any <?xml …?> line. "
                    + XmlReader.reason(unreadable));
        }
    }

    private static Compilation compile(String xml, HostItems host) {
        if (xml.length() > MAX_SIZE) {
            return refused(TOO_LARGE);
        }
        SourceText source = new SourceText(xml);
        Problems problems = new Problems(source);
        try {
            Optional<Plan> plan = XmlReader.read(source, problems)
                    .flatMap(root -> problems.attempt(() -> Planner.plan(root, host, problems)))
                    .flatMap(Function.identity());
            return new Compilation(plan, problems.diagnostics());
        } catch (Problems.TooMany stopped) {
            return new Compilation(Optional.empty(), problems.diagnostics());
        }
    }

    private static Compilation refused(String message) {
        return new Compilation(
                Optional.empty(), List.of(new Diagnostic(Diagnostic.Severity.ERROR, 1, 1, 1, message, "")));
    }
}
