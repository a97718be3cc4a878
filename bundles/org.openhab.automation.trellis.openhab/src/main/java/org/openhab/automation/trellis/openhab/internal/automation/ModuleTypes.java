package org.openhab.automation.trellis.openhab.internal.automation;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.openhab.automation.trellis.engine.plan.ComplexEvent;
import org.openhab.automation.trellis.engine.plan.State;
import org.openhab.automation.trellis.openhab.internal.items.ReportedReadings;
import org.openhab.automation.trellis.openhab.internal.rulesets.RuleSetModule;
import org.openhab.automation.trellis.runtime.RuleRuntime;
import org.openhab.core.automation.Visibility;
import org.openhab.core.automation.type.ActionType;
import org.openhab.core.automation.type.ConditionType;
import org.openhab.core.automation.type.ModuleType;
import org.openhab.core.automation.type.ModuleTypeProvider;
import org.openhab.core.automation.type.Output;
import org.openhab.core.automation.type.TriggerType;
import org.openhab.core.common.registry.ProviderChangeListener;
import org.openhab.core.config.core.ConfigDescriptionParameter;
import org.openhab.core.config.core.ConfigDescriptionParameter.Type;
import org.openhab.core.config.core.ConfigDescriptionParameterBuilder;
import org.openhab.core.config.core.ParameterOption;
import org.openhab.core.i18n.TranslationProvider;

/**
 * Describes Trellis's modules to Main UI. The lists of events are made afresh for each request. They are never
 * announced as changed, because openHAB would then stop every rule that uses the type.
 */
public final class ModuleTypes implements ModuleTypeProvider {
    private static final String EMPTY_RULE_SET = "<cepl>\n</cepl>\n";
    private static final Set<String> TAGS = Set.of("Trellis");

    private final RuleRuntime runtime;
    private final UnaryOperator<String> ruleSetLabel;
    private final TranslationProvider translations;

    public ModuleTypes(RuleRuntime runtime, UnaryOperator<String> ruleSetLabel, TranslationProvider translations) {
        this.runtime = runtime;
        this.ruleSetLabel = ruleSetLabel;
        this.translations = translations;
    }

    static boolean isState(ComplexEvent event) {
        return event.body() instanceof State;
    }

    @Override
    public Collection<ModuleType> getAll() {
        return getModuleTypes(null);
    }

    @Override
    @SuppressWarnings("unchecked")
    public <T extends ModuleType> @Nullable T getModuleType(String uid, @Nullable Locale locale) {
        Labels labels = new Labels(translations, locale, uid);
        return (T)
                switch (uid) {
                    case RuleSetModule.TYPE -> ruleSet(labels);
                    case EventTrigger.TYPE -> trigger(labels);
                    case TroubleTrigger.TYPE -> trouble(labels);
                    case HoldsCondition.TYPE -> condition(labels);
                    case ReportAction.TYPE -> report(labels);
                    default -> null;
                };
    }

    @Override
    public <T extends ModuleType> Collection<T> getModuleTypes(@Nullable Locale locale) {
        return ModuleHandlers.TYPES.stream()
                .<T>map(uid -> Objects.requireNonNull(getModuleType(uid, locale)))
                .toList();
    }

    @Override
    public void addProviderChangeListener(ProviderChangeListener<ModuleType> listener) {}

    @Override
    public void removeProviderChangeListener(ProviderChangeListener<ModuleType> listener) {}

    /**
     * The XML parameter has no {@code script} context, whose pop-up editor loses edits. The full-page editor splits the
     * language's label at " (".
     */
    private static ModuleType ruleSet(Labels labels) {
        List<ConfigDescriptionParameter> parameters = List.of(
                labels.parameter(RuleSetModule.DRY_RUN, Type.BOOLEAN)
                        .withDefault("false")
                        .build(),
                labels.parameter(RuleSetModule.XML, Type.TEXT)
                        .withDefault(EMPTY_RULE_SET)
                        .withAdvanced(true)
                        .build(),
                labels.parameter(RuleSetModule.LANGUAGE, Type.TEXT)
                        .withDefault(RuleSetModule.XML_MODE)
                        .withOptions(List.of(new ParameterOption(RuleSetModule.XML_MODE, "Trellis XML (1.0)")))
                        .withAdvanced(true)
                        .build());
        return new ActionType(
                labels.type(),
                parameters,
                labels.label(),
                labels.description(),
                TAGS,
                Visibility.VISIBLE,
                List.of(),
                List.of());
    }

    private ModuleType trigger(Labels labels) {
        List<ConfigDescriptionParameter> parameters = List.of(
                labels.parameter(EventTrigger.EVENT, Type.TEXT)
                        .withRequired(true)
                        .withOptions(events(event -> true))
                        .build(),
                probability(labels, EventTrigger.MIN_CONFIDENCE)
                        .withDefault(Double.toString(EventTrigger.DEFAULT_MIN_CONFIDENCE))
                        .build(),
                choice(labels, EventTrigger.PHASE, EventTrigger.PHASES),
                labels.parameter(EventTrigger.GROUP, Type.TEXT)
                        .withAdvanced(true)
                        .build());
        return triggerType(labels, parameters, EventOutputs.TYPES);
    }

    private static ModuleType trouble(Labels labels) {
        List<ConfigDescriptionParameter> parameters = List.of(
                labels.parameter(TroubleTrigger.ITEM, Type.TEXT)
                        .withContext("item")
                        .build(),
                choice(labels, TroubleTrigger.PHASE, TroubleTrigger.PHASES));
        return triggerType(labels, parameters, TroubleTrigger.OUTPUTS);
    }

    private static ModuleType triggerType(
            Labels labels, List<ConfigDescriptionParameter> parameters, Map<String, Class<?>> outputTypes) {
        List<Output> outputs = new ArrayList<>();
        new TreeMap<>(outputTypes).forEach((name, type) -> {
            Set<String> tags = name.equals(EventOutputs.COMMAND) ? Set.of(name) : Set.of();
            outputs.add(new Output(name, type.getName(), labels.output(name), null, tags, null, null));
        });
        return new TriggerType(
                labels.type(), parameters, labels.label(), labels.description(), TAGS, Visibility.VISIBLE, outputs);
    }

    private ModuleType condition(Labels labels) {
        List<ConfigDescriptionParameter> parameters = List.of(
                labels.parameter(HoldsCondition.STATE, Type.TEXT)
                        .withRequired(true)
                        .withOptions(events(ModuleTypes::isState))
                        .build(),
                labels.parameter(HoldsCondition.GROUP, Type.TEXT).build());
        return new ConditionType(
                labels.type(), parameters, labels.label(), labels.description(), TAGS, Visibility.VISIBLE, List.of());
    }

    private static ModuleType report(Labels labels) {
        List<ConfigDescriptionParameter> parameters = new ArrayList<>();
        parameters.add(labels.parameter(ReportAction.SOURCE, Type.TEXT).build());
        parameters.add(labels.parameter(ReportAction.VALUE, Type.TEXT).build());
        for (String name : ReportedReadings.DETAILS) {
            var detail = name.equals("confidence")
                    ? probability(labels, name)
                    : labels.parameter(name, Type.DECIMAL).withAdvanced(true);
            parameters.add(detail.build());
        }
        return new ActionType(
                labels.type(),
                parameters,
                labels.label(),
                labels.description(),
                TAGS,
                Visibility.VISIBLE,
                List.of(),
                List.of());
    }

    /** The first option is the default. */
    private static ConfigDescriptionParameter choice(Labels labels, String name, List<String> options) {
        return labels.parameter(name, Type.TEXT)
                .withDefault(options.get(0))
                .withOptions(options.stream()
                        .map(option -> labels.option(name, option))
                        .toList())
                .build();
    }

    private static ConfigDescriptionParameterBuilder probability(Labels labels, String name) {
        return labels.parameter(name, Type.DECIMAL)
                .withMinimum(BigDecimal.ZERO)
                .withMaximum(BigDecimal.ONE)
                .withStepSize(new BigDecimal("0.01"));
    }

    private List<ParameterOption> events(Predicate<ComplexEvent> wanted) {
        List<ParameterOption> options = new ArrayList<>();
        runtime.plans().forEach((id, plan) -> plan.events().stream()
                .filter(wanted)
                .forEach(event -> options.add(new ParameterOption(
                        new EventName(id, event.id()).toString(),
                        MainUiText.of(ruleSetLabel.apply(id)) + ": " + event.id()))));
        options.sort(Comparator.comparing(ParameterOption::getLabel, String.CASE_INSENSITIVE_ORDER));
        return options;
    }
}
