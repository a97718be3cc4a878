/**
 * Turns events into commands: the one owner of guards, priorities, resources, retries and debts. A debt is a
 * {@code cleared} command that has yet to go out. A place is one unit of a resource's capacity.
 *
 * <p>{@code Actions} turns an event into a {@code Demand}. The {@code Arbiter} takes it to a {@code Switchboard}, the
 * real one or a dry run's, where it becomes a {@code Claim} on each Item. The rules are then in five places:
 *
 * <table>
 * <caption>Who decides what</caption>
 *   <tr><td>{@code Arbitration}<td>which claim gets an Item, and what follows when one ends or reaches its {@code maxon}
 *   <tr><td>{@code Restraints}<td>cooldowns, overrides and feedback loops
 *   <tr><td>{@code Admission}<td>which Item gets a place in a resource, and which is displaced
 *   <tr><td>{@code Master}<td>when a resource's master runs
 *   <tr><td>{@code Device}<td>whether a command has arrived, and when it is repeated
 * </table>
 *
 * <p>The classes named {@code Ledger…} save and restore the memory. {@code StatusReport}, {@code TroubleReport} and
 * {@code ReplayTotals} describe it. None of them decides a command.
 *
 * <p>Nothing here can drop a {@code cleared} or delay a {@code maxon}. Until a {@code cleared} is known to have arrived,
 * it is in a {@code Hold}, in the {@code Sender}'s debt or owed by the {@code Device}, and so in the {@code Ledger}.
 *
 * <p>Places, masters, repeats and the succession of priorities are decided at the end of an instant, when all its
 * readings have been taken. The arbiter's clock is ahead of an engine's by that plan's lateness.
 */
@NullMarked
package org.openhab.automation.trellis.runtime.internal.guard;

import org.jspecify.annotations.NullMarked;
