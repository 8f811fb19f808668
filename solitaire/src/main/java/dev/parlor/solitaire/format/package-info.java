/** Readers of pictures, and the saved forms. */
package dev.parlor.solitaire.format;
