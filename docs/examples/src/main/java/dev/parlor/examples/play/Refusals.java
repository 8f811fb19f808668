package dev.parlor.examples.play;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words the refusals of all the programs alike. */
public final class Refusals {
  private Refusals() {}

  /** Returns a sentence for the user. The reason begins in lower case, as the library's do. */
  public static String sorry(String reason) {
    return "Sorry, " + reason + (reason.endsWith(".") ? "" : ".");
  }

  public static String sorry(Exception failure) {
    return sorry(reason(failure));
  }

  /** Returns why something failed. The JDK's commonest file exceptions may give only a name. */
  public static String reason(Exception failure) {
    if (failure instanceof FileSystemException file && file.getReason() != null) {
      return String.valueOf(failure.getMessage());
    }
    return failure.getMessage()
        + (failure instanceof NoSuchFileException ? ": no such file or directory" : "")
        + (failure instanceof AccessDeniedException ? ": permission denied" : "");
  }
}
