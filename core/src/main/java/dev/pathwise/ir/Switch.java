package dev.pathwise.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A branch on an int. */
public final class Switch extends Terminator {
  private final int[] keys;
  private final int[] targets;
  private final @Nullable FieldRef switchMap;

  /** Takes one target for each key, followed by the default. */
  public Switch(
      Header header, Operand selector, int[] keys, int[] targets, @Nullable FieldRef switchMap) {
    super(Kind.SWITCH, header, List.of(selector));
    this.keys = keys.clone();
    this.targets = targets.clone();
    this.switchMap = switchMap;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.SWITCH;
  }

  public Operand selector() {
    return operands().get(0);
  }

  public int caseCount() {
    return keys.length;
  }

  public int key(int index) {
    return keys[index];
  }

  public int target(int index) {
    return targets[index];
  }

  public int otherwise() {
    return targets[keys.length];
  }

  /**
   * The compiler's table of an enum switch, or null. If there is one, the selector is an ordinal
   * but the keys are not: the table's field tells which constant each key stands for.
   */
  public @Nullable FieldRef switchMap() {
    return switchMap;
  }

  @Override
  public int successorCount() {
    return targets.length;
  }

  @Override
  public int successor(int index) {
    return targets[index];
  }
}
