package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.engine.Summary.Case;
import dev.pathwise.engine.Summary.Overlap;
import dev.pathwise.engine.Summary.Probe;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Region;
import dev.pathwise.state.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the inputs that a summary takes to be different objects: it writes a field of one, and
 * reads or writes that field of the other.
 */
final class Overlaps {
  private final Set<Region> used = new LinkedHashSet<>();

  private Overlaps() {}

  static List<Overlap> of(Iterable<Case> cases, List<Probe> probes) {
    Set<Region> written = new LinkedHashSet<>();
    for (Case each : cases) {
      for (Summary.Write write : each.writes()) {
        if (isOfInput(write.region())) {
          written.add(write.region());
        }
      }
    }
    return written.isEmpty() ? List.of() : new Overlaps().with(written, cases, probes);
  }

  private List<Overlap> with(Set<Region> written, Iterable<Case> cases, List<Probe> probes) {
    for (Case each : cases) {
      add(each.guard());
      add(each.outcome());
      for (Summary.Write write : each.writes()) {
        add(write.region());
        add(write.value());
      }
    }
    for (Probe probe : probes) {
      add(probe.guard());
      for (Value operand : probe.event().operands()) {
        add(operand);
      }
    }
    Set<Overlap> overlaps = new LinkedHashSet<>();
    for (Region write : written) {
      for (Region other : used) {
        if (!Objects.equals(write.base(), other.base()) && areAlike(write, other)) {
          overlaps.add(new Overlap(requireNonNull(write.base()), requireNonNull(other.base())));
        }
      }
    }
    return List.copyOf(overlaps);
  }

  private void add(List<Summary.Fact> guard) {
    for (Summary.Fact fact : guard) {
      add(fact.symbol());
    }
  }

  private void add(@Nullable Value value) {
    if (value instanceof Content content) {
      add(content.region());
    } else if (value instanceof Operation operation) {
      add(operation.left());
      add(operation.right());
    }
  }

  private void add(Region region) {
    if (isOfInput(region) && used.add(region)) {
      add(region.base());
      add(region instanceof ElementRegion element ? element.key() : null);
    }
  }

  private static boolean isOfInput(Region region) {
    return region.base() != null && region.base().isInput();
  }

  private static boolean areAlike(Region a, Region b) {
    return (a instanceof ElementRegion first && b instanceof ElementRegion second)
        ? first.aspect().equals(second.aspect())
        : Objects.equals(a.field(), b.field());
  }
}
