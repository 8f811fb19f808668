/**
 * The computer emperor. Every decision of a piece is one kind of search: spread out from the piece,
 * and go to the square where steps plus a penalty are least. The commanders of armies, transports,
 * fighters and warships differ in their penalties, which are all counted in steps. A goal that is
 * best now is still best after a step toward it, so pieces keep to their course with no memory.
 *
 * <p>The penalties and proportions were fitted together, by stochastic approximation, to the cities
 * held at rounds 100 and 150 on worlds that no benchmark uses.
 */
package dev.parlor.empire.bot;
