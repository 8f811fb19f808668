/** What the games share and users should not see. Nothing here is API: any of it may change. */
package dev.parlor.core.internal;
