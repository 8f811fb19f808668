package dev.parlor.life.catalog;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.parlor.core.FormatException;
import dev.parlor.core.internal.AtomicFiles;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.core.internal.TextFiles;
import dev.parlor.life.Catalog;
import dev.parlor.life.Population;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * A catalog on disk. A change reads the file, and renames a new one over it, all under a lock. A
 * reader needs no lock, since it sees either the old file or the new one.
 */
public record CatalogFile(Path file) implements Catalog {
  public CatalogFile {
    requireNonNull(file, "file");
  }

  @Override
  public void save(Population population) throws IOException {
    Saved saved = Saved.of(population);
    // Reading has a budget of its own, and a save must not put an entry out of reach.
    AtomicFiles.despiteInterrupt(saved::toPopulation);
    change(all -> !saved.equals(all.put(saved.name(), saved)));
  }

  @Override
  public Optional<Population> load(String name) throws IOException {
    requireNonNull(name, "name");
    return Optional.ofNullable(read().get(name)).map(Saved::toPopulation);
  }

  @Override
  public Population addTo(Population population, String name) throws IOException {
    return population.union(load(name)
        .orElseThrow(() ->
            new IllegalArgumentException("the catalog has nothing named " + Text.quote(name))));
  }

  @Override
  public boolean remove(String name) throws IOException {
    requireNonNull(name, "name");
    return change(all -> all.remove(name) != null);
  }

  @Override
  public List<Entry> entries() throws IOException {
    return read().values().stream()
        .<Entry>map(saved -> new CatalogEntry(saved.name(), saved.age()))
        .toList();
  }

  private SortedMap<String, Saved> read() throws IOException {
    checkIsNoDirectory();
    String json;
    try {
      json = TextFiles.read(file, Limits.MAX_SAVE_BYTES);
    } catch (NoSuchFileException notYetSaved) {
      return new TreeMap<>();
    }
    if (json.isBlank()) {
      throw FormatException.of(
          "the catalog " + file.getFileName() + " is an empty file; delete it to start a new one");
    }
    return CatalogJson.read(json);
  }

  private void checkIsNoDirectory() throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "a directory, not a catalog");
    }
  }

  /** Applies an edit, which says whether it changed anything, and returns what it said. */
  private boolean change(Predicate<SortedMap<String, Saved>> edit) throws IOException {
    checkIsNoDirectory();
    Path target = AtomicFiles.followLinks(file);
    return AtomicFiles.despiteInterrupt(() -> changeUnderLock(target, edit));
  }

  private boolean changeUnderLock(Path target, Predicate<SortedMap<String, Saved>> edit)
      throws IOException {
    Path directory = requireNonNull(target.getParent()).toRealPath();
    // The catalog itself cannot carry the lock, because each change replaces it.
    Path lockFile = directory.resolve(target.getFileName() + ".lock");
    // A file lock belongs to the whole process, and closing any channel to the file drops it. So
    // threads take turns first, on a monitor that even other class loaders share.
    synchronized (("parlor catalogs in " + directory).intern()) {
      try (FileChannel lock = FileChannel.open(lockFile, CREATE, WRITE)) {
        lock.lock();
        SortedMap<String, Saved> all = read();
        boolean isChanged = edit.test(all);
        if (isChanged) {
          AtomicFiles.writeString(target, CatalogJson.write(all.values()));
        }
        return isChanged;
      }
    }
  }

  @Override
  public String toString() {
    return "the catalog " + file;
  }
}
