/** Presents the model as the public states and views. */
package dev.parlor.empire.facade;
