package dev.pathwise.frontend.classfile;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Follows values through the stack and the locals in one forward pass over a method. A value is any
 * tag that the caller pushes; null is an unknown one, which is also what differing tags merge to.
 */
final class ValueFlow {
  /** The tag of the method's receiver. */
  static final Object THIS = new Object();

  /** The tag of a call's result or a field's value, which notes what becomes of it. */
  static final class Tracked {
    final Object member;
    int tests;
    int lastTestAt;
    boolean used;

    Tracked(Object member) {
      this.member = member;
    }
  }

  private WordStack<Object> stack = new WordStack<>();
  private @Nullable Object[] locals = new Object[16];

  /** The stacks of the jumps to labels that are still ahead. */
  private final Map<Label, WordStack<Object>> ahead = new HashMap<>();

  private boolean fallsThrough = true;
  private boolean returned;

  ValueFlow(boolean hasReceiver) {
    locals[0] = hasReceiver ? THIS : null;
  }

  /** Whether every run that returns passes through this point. */
  boolean isCertain() {
    return ahead.isEmpty() && !returned;
  }

  /** Pushes a value; a wide one has its tag in the upper word. */
  void push(@Nullable Object tag, int words) {
    for (int i = 1; i <= words; i++) {
      stack.push(i == words ? tag : null);
    }
  }

  /** Pops a value that is passed on or dropped, not used; returns its tag. */
  @Nullable Object take(int words) {
    Object top = words == 0 ? null : stack.pop();
    for (int i = 1; i < words; i++) {
      stack.pop();
    }
    return top;
  }

  /** Pops words that an instruction uses; returns the deepest one's tag. */
  @Nullable Object use(int words) {
    Object tag = null;
    for (int i = 0; i < words; i++) {
      tag = stack.pop();
      markUsed(tag);
    }
    return tag;
  }

  void apply(StackEffect effect) {
    use(effect.pops());
    push(null, effect.pushes());
  }

  void shuffle(int opcode) {
    stack.shuffle(opcode);
  }

  void load(int variable, int words) {
    push(variable < locals.length ? locals[variable] : null, words);
  }

  void store(int variable, int words) {
    if (variable >= locals.length) {
      locals = Arrays.copyOf(locals, variable * 2);
    }
    // A literal is not kept, because another branch may store a different one.
    Object tag = take(words);
    locals[variable] = tag instanceof Tracked ? tag : null;
  }

  void jumpTo(Label label) {
    if (label.info == null) {
      WordStack<Object> earlier = ahead.get(label);
      if (earlier == null) {
        ahead.put(label, stack.copy());
      } else {
        mergeInto(earlier);
      }
    }
  }

  void endPath(boolean returns) {
    fallsThrough = false;
    returned |= returns;
    stack.clear();
  }

  void arriveAt(Label label) {
    // Marks the label as passed, so that a backward jump is not awaited.
    label.info = this;
    WordStack<Object> jumped = ahead.remove(label);
    if (jumped != null) {
      if (fallsThrough) {
        mergeInto(jumped);
      }
      stack = jumped;
    }
    fallsThrough = true;
  }

  static void markUsed(@Nullable Object tag) {
    if (tag instanceof Tracked tracked) {
      tracked.used = true;
    }
  }

  private void mergeInto(WordStack<Object> other) {
    for (int i = 0; i < other.size(); i++) {
      if (i >= stack.size() || stack.get(i) != other.get(i)) {
        other.set(i, null);
      }
    }
  }
}
