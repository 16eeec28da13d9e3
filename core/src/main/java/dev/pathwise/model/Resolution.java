package dev.pathwise.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out one method's model, hearing the strongest claims first. */
final class Resolution {
  private final String name;
  private final String descriptor;
  private final Set<Effect> effects = new LinkedHashSet<>();
  private final Set<EffectKind> cancelled = new HashSet<>();
  private @Nullable Signature signature;

  private boolean nullnessStated;
  private boolean resultStated;

  /** Whether a stronger entry than the present one has described the result. */
  private boolean resultSettled;

  private record Match(Entry entry, boolean builtIn) implements Comparable<Match> {
    /** Among the entries of one class, the user's are stronger, and then the more specific. */
    @Override
    public int compareTo(Match other) {
      return builtIn != other.builtIn
          ? Boolean.compare(other.builtIn, builtIn)
          : Integer.compare(entry.pattern().specificity(), other.entry.pattern().specificity());
    }
  }

  Resolution(String name, String descriptor) {
    this.name = name;
    this.descriptor = descriptor;
  }

  /** Adds what the sections of one class say. Call it for the nearest class first. */
  void hear(List<Section> sections) {
    List<Match> matches = new ArrayList<>();
    for (Section section : sections) {
      for (Entry entry : section.entries()) {
        if (entry.pattern().matchesName(name) && entry.pattern().matchesParameters(signature())) {
          matches.add(new Match(entry, section.isBuiltIn()));
        }
      }
    }
    // The sort is stable, so of two equal matches the later line is the stronger.
    Collections.sort(matches);
    for (int i = matches.size() - 1; i >= 0; i--) {
      apply(matches.get(i).entry());
      if (i == 0 || matches.get(i).compareTo(matches.get(i - 1)) != 0) {
        resultSettled = resultStated;
      }
    }
  }

  private void apply(Entry entry) {
    for (Statement statement : entry.statements()) {
      Effect effect = statement.cancels() ? null : statement.fit(signature());
      if (effect != null && admits(effect)) {
        effects.add(effect);
        resultStated |= effect.kind().describesResult();
        nullnessStated |= effect.kind().statesNullness();
      }
    }
    // Cancelling comes last, so that "not sink, sink xss 0" replaces an inherited sink.
    for (Statement statement : entry.statements()) {
      if (statement.cancels()) {
        cancelled.add(statement.kind());
      }
    }
  }

  private boolean admits(Effect effect) {
    EffectKind kind = effect.kind();
    return !cancelled.contains(kind)
        && !(resultSettled && kind.describesResult())
        && !(nullnessStated && kind.statesNullness());
  }

  private Signature signature() {
    if (signature == null) {
      signature = new Signature(name, descriptor);
    }
    return signature;
  }

  Model model() {
    return Model.of(effects);
  }
}
