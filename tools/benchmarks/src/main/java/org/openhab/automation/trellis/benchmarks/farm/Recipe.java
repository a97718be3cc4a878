package org.openhab.automation.trellis.benchmarks.farm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.openhab.automation.trellis.engine.plan.Plan;
import org.openhab.automation.trellis.engine.plan.Sensor;
import org.openhab.automation.trellis.language.RuleCompiler;

/**
 * A rule set of the cookbook, made to run in every zone: each source that it names becomes a group with one sensor in
 * each zone, a rule or value with no groups is grouped by zone, and that rule commands its zone's Items. Conditions, windows and
 * guards are untouched.
 *
 * @param models what the recipe says of the sensors of a group, by the group's name
 */
public record Recipe(Plan plan, Map<String, Sensor> models) {
    private static final Pattern RULE = Pattern.compile("<ce>.*?</ce>", Pattern.DOTALL);
    private static final List<String> NAMES = List.of(
            "botrytis-risk",
            "collar-escape",
            "daily-light",
            "dry-patch",
            "fast-rise",
            "frost-wet-bulb",
            "irrigation-failed",
            "sensors-disagree",
            "staged-cooling",
            "stuck-sensor",
            "vpd-per-bay");

    /** The eleven recipes that the farm has sensors for, as a folder of the examples has them. */
    public static List<Recipe> all(Path folder) throws IOException {
        List<Recipe> recipes = new ArrayList<>();
        for (String name : NAMES) {
            recipes.add(of(Files.readString(folder.resolve(name).resolve("rules.xml"))));
        }
        return recipes;
    }

    private static Recipe of(String xml) {
        Map<String, Sensor> models = new HashMap<>();
        for (Sensor sensor : RuleCompiler.compile(xml).orThrow().sensors()) {
            models.put(sensor.id(), sensor);
            sensor.groups().forEach(group -> models.putIfAbsent(group, sensor));
        }
        String grouped = xml.replaceAll("(?s)<sensors>.*</sensors>", "")
                .replaceAll("<src>(\\w+)</src>", "<group>$1</group>")
                .replaceAll("<value (id=\"\\w+\")>", "<value $1 groupby='zone'>");
        String zoned = RULE.matcher(grouped).replaceAll(rule -> Matcher.quoteReplacement(byZone(rule.group())));
        return new Recipe(RuleCompiler.compile(zoned).orThrow(), models);
    }

    private static String byZone(String rule) {
        if (rule.contains("<groupby>") || rule.contains("GROUP BY")) {
            return rule;
        }
        return rule.replace("</id>", "</id><groupby>zone</groupby>").replace("item=\"", "item=\"${zone}_");
    }
}
