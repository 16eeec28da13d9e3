package dev.pathwise.cache;

import dev.pathwise.ir.MethodRef;
import org.jspecify.annotations.Nullable;

/**
 * Something about the program that a result rests on; see {@link Consulted}.
 *
 * @param name the member's; empty, like the descriptor, in a question about a class
 */
record Question(Topic topic, String owner, String name, String descriptor) {
  enum Topic {
    DECLARATIONS,
    TARGETS,
    CODE,
    METHOD_USAGE,
    FIELD_USAGE
  }

  static Question about(Topic topic, MethodRef method) {
    return new Question(topic, method.owner(), method.name(), method.descriptor());
  }

  static Question aboutClass(String type) {
    return new Question(Topic.DECLARATIONS, type, "", "");
  }

  MethodRef method() {
    return new MethodRef(owner, name, descriptor);
  }

  // Written out because a record's generated methods are slow until the optimising compiler runs.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Question that
        && topic == that.topic
        && owner.equals(that.owner)
        && name.equals(that.name)
        && descriptor.equals(that.descriptor);
  }

  @Override
  public int hashCode() {
    return ((owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode()) * 31
        + topic.ordinal();
  }
}
