package dev.parlor.dots.search;

import com.google.common.primitives.ImmutableIntArray;
import java.time.Duration;

/** What a search for the best move found. The lines are the expected play, and never empty. */
public record Prediction(
    ImmutableIntArray lines, int margin, boolean exact, int depth, long nodes, Duration time) {}
