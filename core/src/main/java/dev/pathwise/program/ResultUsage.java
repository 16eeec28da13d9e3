package dev.pathwise.program;

/**
 * What the target classes do with a method's reference result.
 *
 * @param sites the calls whose result is neither dropped nor just returned
 * @param tested those of them that compare it with null or test it with {@code instanceof}
 */
public record ResultUsage(int sites, int tested) {
  public static final ResultUsage NONE = new ResultUsage(0, 0);

  ResultUsage plus(ResultUsage other) {
    return new ResultUsage(sites + other.sites, tested + other.tested);
  }
}
