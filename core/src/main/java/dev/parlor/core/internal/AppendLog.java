package dev.parlor.core.internal;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that grows at its end, and shares its entries with the lists it grew from.
 *
 * <p>Entries sit in chunks of 32 under a trie of the same width. The newest chunk is kept beside
 * the trie, so 31 appends in 32 copy only that chunk. Either end can be cut off without copying the
 * rest.
 */
public final class AppendLog<E> extends AbstractList<E> implements RandomAccess {
  private static final int BITS = 5;
  private static final int WIDTH = 1 << BITS;
  private static final int MASK = WIDTH - 1;
  private static final AppendLog<?> EMPTY =
      new AppendLog<>(new Object[WIDTH], BITS, new Object[0], 0, 0);

  private final @Nullable Object[] root;
  private final int rootShift;
  private final @Nullable Object[] tail;
  // Positions count from the first entry ever appended, so dropping entries moves nothing.
  private final long first;
  private final long end;

  private AppendLog(
      @Nullable Object[] root, int rootShift, @Nullable Object[] tail, long first, long end) {
    this.root = root;
    this.rootShift = rootShift;
    this.tail = tail;
    this.first = first;
    this.end = end;
  }

  @SuppressWarnings("unchecked") // It holds no entry of any type.
  public static <E> AppendLog<E> empty() {
    return (AppendLog<E>) EMPTY;
  }

  public static <E> AppendLog<E> copyOf(Iterable<? extends E> entries) {
    return AppendLog.<E>empty().plusAll(entries);
  }

  public AppendLog<E> plus(E entry) {
    requireNonNull(entry);
    if (tail.length < WIDTH) {
      @Nullable Object[] longer = Arrays.copyOf(tail, tail.length + 1);
      longer[tail.length] = entry;
      return new AppendLog<>(root, rootShift, longer, first, end + 1);
    }
    @Nullable Object[] top = root;
    int shift = rootShift;
    if (tailStart() >>> shift >= WIDTH) {
      top = new Object[WIDTH];
      top[0] = root;
      shift += BITS;
    }
    return new AppendLog<>(withTail(top, shift), shift, new Object[] {entry}, first, end + 1);
  }

  public AppendLog<E> plusAll(Iterable<? extends E> entries) {
    AppendLog<E> log = this;
    for (E entry : entries) {
      log = log.plus(entry);
    }
    return log;
  }

  /** Returns the oldest {@code count} entries. */
  public AppendLog<E> keepFirst(int count) {
    Objects.checkFromToIndex(0, count, size());
    if (count == 0) {
      return empty();
    }
    long last = first + count - 1;
    return new AppendLog<>(
        root, rootShift, Arrays.copyOf(chunkAt(last), slot(last, 0) + 1), first, last + 1);
  }

  /** Returns at most the newest {@code count} entries, and lets the older ones be collected. */
  public AppendLog<E> keepLast(int count) {
    if (count >= size()) {
      return this;
    }
    if (count <= 0) {
      return empty();
    }
    long newFirst = end - count;
    boolean freesChunk = newFirst >>> BITS != first >>> BITS && newFirst < tailStart();
    return new AppendLog<>(
        freesChunk ? without(root, rootShift, newFirst) : root, rootShift, tail, newFirst, end);
  }

  @Override
  @SuppressWarnings("unchecked") // Only plus puts entries into a chunk.
  public E get(int index) {
    long position = first + Objects.checkIndex(index, size());
    return (E) requireNonNull(chunkAt(position)[slot(position, 0)]);
  }

  @Override
  public int size() {
    return (int) (end - first);
  }

  private long tailStart() {
    return end - tail.length;
  }

  private @Nullable Object[] chunkAt(long position) {
    if (position >= tailStart()) {
      return tail;
    }
    @Nullable Object[] node = root;
    for (int shift = rootShift; shift > 0; shift -= BITS) {
      node = child(node, position, shift);
    }
    return node;
  }

  /** Copies the path to the full tail's place in the trie, and hangs the tail there. */
  private @Nullable Object[] withTail(@Nullable Object[] node, int shift) {
    @Nullable Object[] copy = node.clone();
    long position = tailStart();
    copy[slot(position, shift)] =
        shift == BITS ? tail : withTail(child(node, position, shift), shift - BITS);
    return copy;
  }

  /** Copies the path to {@code position}, leaving out every branch before it. */
  private static @Nullable Object[] without(@Nullable Object[] node, int shift, long position) {
    @Nullable Object[] copy = node.clone();
    int slot = slot(position, shift);
    Arrays.fill(copy, 0, slot, null);
    if (shift > BITS) {
      copy[slot] = without(child(node, position, shift), shift - BITS, position);
    }
    return copy;
  }

  private static @Nullable Object[] child(@Nullable Object[] node, long position, int shift) {
    return node[slot(position, shift)] instanceof Object[] child ? child : new Object[WIDTH];
  }

  private static int slot(long position, int shift) {
    return (int) (position >>> shift) & MASK;
  }
}
