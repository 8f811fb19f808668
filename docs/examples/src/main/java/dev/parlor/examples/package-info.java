/** Small programs that use Parlor as any other project would. */
@NullMarked
package dev.parlor.examples;

import org.jspecify.annotations.NullMarked;
