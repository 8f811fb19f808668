/**
 * Labyrinth, a treasure hunt in a maze that only the game master can see.
 *
 * <pre>{@code
 * Labyrinth labyrinth = Labyrinth.of(5, List.of("Ann", "Bob"));
 * LabyrinthState state = labyrinth.start(new SecureRandom().nextLong());
 * state = labyrinth.play(state, Action.parse("step up"));
 * for (Announcement heard : labyrinth.view(state, 0).log()) {
 *   System.out.println(heard.sentence());
 * }
 * }</pre>
 *
 * <p>{@link dev.parlor.labyrinth.Labyrinth} is the game master. The host keeps the
 * {@link dev.parlor.labyrinth.LabyrinthState}, and shows each player only a
 * {@link dev.parlor.labyrinth.LabyrinthView}. Everything but a bot is immutable and thread-safe. No
 * method accepts or returns null.
 */
package dev.parlor.labyrinth;
