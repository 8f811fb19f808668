/** Makes random worlds. */
package dev.parlor.empire.world;
