package org.openhab.automation.trellis.itests.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what a program can link against as lines of text, one for each class, supertype and member. */
final class Signatures {
    private Signatures() {}

    static Stream<String> of(Stream<JavaClass> classes) {
        return classes.filter(each -> !each.getPackageName().matches(".*\\.(internal|standin|itests)\\b.*"))
                .map(JavaClass::reflect)
                .filter(Signatures::isPublic)
                .flatMap(type -> facts(type).stream().map(fact -> type.getName() + " " + fact))
                .map(line -> line.replaceAll("org\\.openhab\\.automation\\.trellis\\.|java\\.(lang|util)\\.", ""));
    }

    private static List<String> facts(Class<?> type) {
        List<String> facts = new ArrayList<>(List.of(type.isInterface() ? "interface" : "class"));
        for (Class<?> owner : withSupertypes(type).distinct().toList()) {
            if (owner != type && owner != Object.class && isPublic(owner)) {
                facts.add("is " + owner.getName());
            }
            if (owner.getName().startsWith("org.openhab.")) {
                Stream.<Member>concat(
                                Arrays.stream(owner.getDeclaredFields()), Arrays.stream(owner.getDeclaredMethods()))
                        .filter(Signatures::isVisible)
                        .forEach(member -> facts.add(describe(member)));
            }
        }
        Arrays.stream(type.getDeclaredConstructors())
                .filter(Signatures::isVisible)
                .forEach(constructor -> facts.add(describe(constructor)));
        if (type.isInterface() && !type.isSealed()) {
            facts.add("obliges " + abstractMethods(type));
        }
        return facts;
    }

    /** All in one line, because one more abstract method breaks every class that implements the interface. */
    private static List<String> abstractMethods(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::getName)
                .sorted()
                .toList();
    }

    private static String describe(Member member) {
        String name = (Modifier.isStatic(member.getModifiers()) ? "static " : "") + member.getName();
        if (member instanceof Field field) {
            return name + ": " + field.getGenericType().getTypeName();
        }
        if (member instanceof Method method) {
            return name + parameters(method) + ": "
                    + method.getGenericReturnType().getTypeName();
        }
        return "new" + parameters((Constructor<?>) member);
    }

    private static String parameters(Executable executable) {
        return Arrays.stream(executable.getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static Stream<Class<?>> withSupertypes(Class<?> type) {
        Stream<Class<?>> parents = Stream.concat(Stream.of(type.getSuperclass()), Arrays.stream(type.getInterfaces()));
        return Stream.concat(Stream.of(type), parents.filter(Objects::nonNull).flatMap(Signatures::withSupertypes));
    }

    private static boolean isPublic(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return Modifier.isPublic(type.getModifiers()) && (outer == null || isPublic(outer));
    }

    /** Leaves out the methods that every object has. */
    private static boolean isVisible(Member member) {
        return (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0
                && !member.isSynthetic()
                && !List.of("equals", "hashCode", "toString").contains(member.getName());
    }
}
