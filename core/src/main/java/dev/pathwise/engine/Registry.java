package dev.pathwise.engine;

import static dev.pathwise.ir.Casting.isa;

import com.google.common.base.Preconditions;
import dev.pathwise.checker.Assumption;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Callback;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.MethodExit;
import dev.pathwise.checker.ProgramContext;
import dev.pathwise.checker.ProgramFacts;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.engine.Summary.Phase;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Kind;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The checkers of one scan, and what each has subscribed to. */
public final class Registry {
  /** One callback, and whose it is. */
  record Listener<T>(Checker checker, Callback<T> callback) {}

  record Watch(CallMatcher calls, Phase phase, Listener<Call> listener) {}

  record Cancellation(CallMatcher opening, CallMatcher closing) {}

  /** A checker's end-of-program callback. */
  public record Conclusion(Checker checker, Consumer<ProgramContext> callback) {}

  final List<Watch> watches = new ArrayList<>();
  final List<CallMatcher> splits = new ArrayList<>();
  final List<Cancellation> cancellations = new ArrayList<>();
  final List<Listener<Assumption>> assumptions = new ArrayList<>();
  final List<Listener<Predicate<Value>>> deaths = new ArrayList<>();
  final List<Listener<Value>> escapes = new ArrayList<>();
  final List<Listener<Derivation>> derivations = new ArrayList<>();
  final List<Listener<List<Value>>> entries = new ArrayList<>();
  final List<Listener<MethodExit>> exits = new ArrayList<>();
  private final Map<Class<?>, List<Listener<Event>>> events = new HashMap<>();
  private final Map<Kind, List<Listener<Instruction>>> instructions = new EnumMap<>(Kind.class);
  private final List<Conclusion> conclusions = new ArrayList<>();

  /** Lets {@code checker} subscribe. */
  public void register(Checker checker, ProgramFacts program, Predicate<CallMatcher> isUsed) {
    checker.register(new Recorder(checker, program, isUsed));
  }

  public List<Conclusion> conclusions() {
    return conclusions;
  }

  List<Listener<Event>> listeners(Event event) {
    return events.getOrDefault(event.getClass(), List.of());
  }

  @Nullable List<Listener<Instruction>> listeners(Instruction instruction) {
    return instructions.get(instruction.kind());
  }

  private final class Recorder implements Subscriptions {
    private final Checker checker;
    private final ProgramFacts program;
    private final Predicate<CallMatcher> isUsed;

    Recorder(Checker checker, ProgramFacts program, Predicate<CallMatcher> isUsed) {
      this.checker = checker;
      this.program = program;
      this.isUsed = isUsed;
    }

    @Override
    public ProgramFacts program() {
      return program;
    }

    @Override
    public boolean isUsed(CallMatcher calls) {
      return isUsed.test(calls);
    }

    @Override
    public void beforeCall(CallMatcher calls, Callback<Call> callback) {
      watch(calls, Phase.BEFORE, callback);
    }

    @Override
    public void afterCall(CallMatcher calls, Callback<Call> callback) {
      watch(calls, Phase.RETURNED, callback);
    }

    @Override
    public void afterFailedCall(CallMatcher calls, Callback<Call> callback) {
      watch(calls, Phase.FAILED, callback);
    }

    @Override
    public void produced(CallMatcher calls, Callback<Call> callback) {
      watch(calls, Phase.PRODUCED, callback);
    }

    private void watch(CallMatcher calls, Phase phase, Callback<Call> callback) {
      watches.add(new Watch(calls, phase, new Listener<>(checker, callback)));
    }

    @Override
    public void splitOnResult(CallMatcher calls) {
      splits.add(calls);
    }

    @Override
    public void cancelling(CallMatcher opening, CallMatcher closing) {
      cancellations.add(new Cancellation(opening, closing));
    }

    @Override
    public <E extends Event> void before(Class<E> type, Callback<E> callback) {
      Preconditions.checkArgument(
          !type.isInterface() && !type.equals(Call.class),
          "name one kind of event; for calls use beforeCall");
      events
          .computeIfAbsent(type, unused -> new ArrayList<>())
          .add(
              new Listener<>(
                  checker, (event, context) -> callback.accept(type.cast(event), context)));
    }

    @Override
    public <I extends Instruction> void instruction(Class<I> type, Callback<I> callback) {
      Listener<Instruction> listener =
          new Listener<>(
              checker, (instruction, context) -> callback.accept(type.cast(instruction), context));
      for (Kind kind : Kind.values()) {
        if (isa(() -> kind, type)) {
          instructions.computeIfAbsent(kind, unused -> new ArrayList<>()).add(listener);
        }
      }
    }

    @Override
    public void assumption(Callback<Assumption> callback) {
      assumptions.add(new Listener<>(checker, callback));
    }

    @Override
    public void deadSymbols(Callback<Predicate<Value>> callback) {
      deaths.add(new Listener<>(checker, callback));
    }

    @Override
    public void escape(Callback<Value> callback) {
      escapes.add(new Listener<>(checker, callback));
    }

    @Override
    public void derivation(Callback<Derivation> callback) {
      derivations.add(new Listener<>(checker, callback));
    }

    @Override
    public void methodEntry(Callback<List<Value>> callback) {
      entries.add(new Listener<>(checker, callback));
    }

    @Override
    public void methodExit(Callback<MethodExit> callback) {
      exits.add(new Listener<>(checker, callback));
    }

    @Override
    public void endOfProgram(Consumer<ProgramContext> callback) {
      conclusions.add(new Conclusion(checker, callback));
    }
  }
}
