package example;

import dev.pathwise.checker.Checker;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.finding.Rule;
import java.util.ArrayList;
import java.util.List;

/** Throws in a method with three arguments. With -Dgreedy=true it fills the heap first. */
public final class FailingChecker implements Checker {
  @Override
  public List<Rule> rules() {
    return List.of(new Rule("failing", "Fails", "", 0, Rule.Category.BUG, "", ""));
  }

  @Override
  public void register(Subscriptions on) {
    on.methodEntry(
        (arguments, context) -> {
          if (arguments.size() == 3) {
            List<byte[]> hoard = new ArrayList<>();
            while (Boolean.getBoolean("greedy")) {
              hoard.add(new byte[1 << 20]);
            }
            throw new IllegalStateException("out of order");
          }
        });
  }
}
