/** Names objects, and finds them in the debris of soups. */
package dev.parlor.life.census;
