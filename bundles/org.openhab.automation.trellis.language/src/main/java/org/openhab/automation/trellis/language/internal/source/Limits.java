package org.openhab.automation.trellis.language.internal.source;

/** The bounds on a rule set. They keep the compiler's time and stack, and those of the engine, small. */
public final class Limits {
    /** Bytes, or characters, in the whole text. */
    public static final int SIZE = 16 << 20;

    public static final int ELEMENT_DEPTH = 32;

    /** Characters in one expression, query, zone or attribute. */
    public static final int TEXT_LENGTH = 200_000;

    /** Levels of brackets, calls and operators in an expression.  A chain such as a sum is one. */
    public static final int EXPRESSION_DEPTH = 100;

    /** Operands of one chain of signs or connectives, and of all the function calls in one expression or query. */
    public static final int OPERANDS = 1000;

    /** The numbers in a quantifier such as <code>{2,4}</code>. */
    public static final int REPEATS = 1000;

    /** Attributes of one atom or complex event, besides those that every event has. */
    public static final int ATTRIBUTES = 256;

    /** Atoms and complex events together. */
    public static final int DEFINITIONS = 10_000;

    /** Queues of one rule, or events that one state names. */
    public static final int MEMBERS = 32;

    /** Errors after which the compiler stops, and warnings after which it gives no more. */
    public static final int MESSAGES = 100;

    /** Milliseconds between the instances of an {@code <every>} atom. */
    public static final int SHORTEST_PERIOD = 100;

    /** Milliseconds between a command and its repeat, by {@code confirm} or {@code repeat}. */
    public static final int SHORTEST_REPEAT = 100;

    /** Masters that one Item needs, those of its masters included. */
    public static final int MASTERS = 16;

    private Limits() {}
}
