/** Pictures, scenarios and saves. */
package dev.parlor.empire.format;
