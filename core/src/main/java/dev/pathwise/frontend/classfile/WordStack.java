package dev.pathwise.frontend.classfile;

import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * A model of the operand stack, on which a long or a double takes two words. Popping an empty stack
 * gives null.
 */
public final class WordStack<T> {
  private final ArrayList<@Nullable T> words = new ArrayList<>();

  /** Whether the opcode only copies or reorders words. */
  public static boolean isShuffle(int opcode) {
    return opcode >= DUP && opcode <= SWAP;
  }

  public int size() {
    return words.size();
  }

  /** The word at a depth, counted from the bottom. */
  public @Nullable T get(int depth) {
    return words.get(depth);
  }

  public void set(int depth, @Nullable T word) {
    words.set(depth, word);
  }

  public void push(@Nullable T word) {
    words.add(word);
  }

  public @Nullable T pop() {
    return words.isEmpty() ? null : words.remove(words.size() - 1);
  }

  public void clear() {
    words.clear();
  }

  public WordStack<T> copy() {
    WordStack<T> copy = new WordStack<>();
    if (!words.isEmpty()) {
      copy.words.addAll(words);
    }
    return copy;
  }

  /** Runs a shuffle; returns false and does nothing if the stack is too short. */
  public boolean shuffle(int opcode) {
    int copied = opcode >= DUP2 && opcode != SWAP ? 2 : 1;
    int skipped = opcode == SWAP ? 1 : (opcode - DUP) % 3;
    int insertAt = words.size() - copied - skipped;
    if (insertAt < 0) {
      return false;
    }
    for (int i = 1; i <= copied; i++) {
      words.add(insertAt, words.get(words.size() - i));
    }
    if (opcode == SWAP) {
      pop();
    }
    return true;
  }
}
