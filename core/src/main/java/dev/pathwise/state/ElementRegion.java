package dev.pathwise.state;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A part of an object that is no field: an array or collection element, a size, or what a getter
 * returns.
 */
public final class ElementRegion extends Region {
  /** The element of an array, list or map at the key. */
  public static final String ELEMENT = "element";

  /** Whether a collection or map holds the key. */
  public static final String CONTAINS = "contains";

  /** How many elements a collection has. */
  public static final String SIZE = "size";

  /** The length of a new array. */
  public static final String LENGTH = "length";

  /** The stream that a wrapper closes. */
  public static final String WRAPPED = "wrapped";

  /** The resource whose closing closes this one. */
  public static final String OWNER = "owner";

  /** The map whose keys a view or iterator yields. */
  public static final String KEYS_OF = "keysOf";

  /** The value that a lambda captured at the key. */
  public static final String CAPTURED = "captured";

  private final Value base;
  private final String aspect;
  private final @Nullable Value key;
  private final boolean stable;
  private final boolean answer;

  ElementRegion(Value base, String aspect, @Nullable Value key) {
    super((base.id() * 8191 + (key == null ? 0 : key.id() + 1)) * 31 + aspect.hashCode());
    this.base = base;
    this.aspect = aspect;
    this.key = key;
    this.answer =
        aspect.length() > 2
            && (aspect.charAt(aspect.length() - 2) == ')'
                || aspect.charAt(aspect.length() - 1) == ')');
    this.stable =
        switch (aspect) {
          case LENGTH, WRAPPED, OWNER, KEYS_OF, CAPTURED -> true;
          default -> false;
        };
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.ELEMENT_REGION;
  }

  @Override
  public Kind kind() {
    return Kind.ELEMENT_REGION;
  }

  @Override
  public Value base() {
    return base;
  }

  /** One of this class's constants, or a getter's name followed by parentheses. */
  public String aspect() {
    return aspect;
  }

  /** Whether the region holds what a getter answers. */
  public boolean isAnswer() {
    return answer;
  }

  public @Nullable Value key() {
    return key;
  }

  @Override
  public @Nullable FieldRef field() {
    return null;
  }

  @Override
  public boolean isStable() {
    return stable;
  }

  @Override
  public boolean isInput() {
    return (base.isInput() || base.isConstant())
        && (key == null ? base.isInput() : key.isInput() || (key.isConstant() && base.isInput()));
  }

  @Override
  public int depth() {
    return Math.max(base.depth(), key == null ? 0 : key.depth()) + 1;
  }

  @Override
  boolean matches(Region other) {
    ElementRegion that = (ElementRegion) other;
    return base.equals(that.base) && aspect.equals(that.aspect) && Objects.equals(key, that.key);
  }

  @Override
  public String toString() {
    return base + "." + aspect + (key == null ? "" : "[" + key + "]");
  }
}
