package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** What a region held before the path wrote to it. */
public final class Content extends Symbol {
  private final Region region;
  private final int version;
  private final boolean input;

  Content(Region region, int version, Sort sort) {
    super(Kind.CONTENT, region.hashCode() * 31 + version, sort);
    this.region = region;
    this.version = version;
    this.input = version == 0 && region.isInput();
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CONTENT;
  }

  public Region region() {
    return region;
  }

  /** Zero for the content on entry; otherwise names the last call that may have changed it. */
  public int version() {
    return version;
  }

  @Override
  public boolean isInput() {
    return input;
  }

  @Override
  public int depth() {
    return region.depth();
  }

  @Override
  boolean matches(Value other) {
    Content that = (Content) other;
    return region.id() == that.region.id() && version == that.version;
  }

  @Override
  public String toString() {
    return version == 0 ? region.toString() : region + "@" + version;
  }
}
