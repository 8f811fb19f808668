/** The original program's backward generator and its two files. */
package dev.parlor.solitaire.generator;
