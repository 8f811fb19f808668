/** Pictures and saves. */
package dev.parlor.dots.format;
