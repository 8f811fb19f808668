/** Empire's benchmarks and bot matches. */
package dev.parlor.benchmarks.empire;
