package dev.pathwise.report.format;

import dev.pathwise.finding.Finding;
import dev.pathwise.report.Identity;
import dev.pathwise.report.source.Location;
import java.util.HashMap;
import java.util.Map;

/** Gives each finding of one report a stable name that no other finding in it has. */
final class Fingerprints {
  private final Map<String, Integer> occurrences = new HashMap<>();

  /** The identity's hash, a colon, and how many times that hash has been asked for. */
  String next(Finding finding, Location location) {
    String hash = Identity.of(finding, location).fingerprint(location.path());
    return hash + ":" + occurrences.merge(hash, 1, Integer::sum);
  }
}
