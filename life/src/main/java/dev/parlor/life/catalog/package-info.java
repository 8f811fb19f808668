/** Keeps named populations in one file. */
package dev.parlor.life.catalog;
