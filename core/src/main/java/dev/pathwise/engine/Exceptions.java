package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.graph.Traverser;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.Handler;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Return;
import dev.pathwise.ir.Throw;
import dev.pathwise.ir.Types;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.Answer;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sends thrown exceptions to the current block's handlers in table order, or out of the method. */
final class Exceptions {
  static final String THROWABLE = "java/lang/Throwable";
  private static final String EXCEPTION = "java/lang/Exception";
  static final String RUNTIME = "java/lang/RuntimeException";
  static final Guesses DECLARED = Guesses.NONE.plusHidden(1).plusExceptions(1);
  static final Guesses SPECULATIVE =
      Guesses.NONE.plusHidden(1).plusExceptions(1).plusSpeculations(1);
  private static final Guesses DOUBTFUL = Guesses.NONE.plusDoubts(1);

  private final Analysis analysis;
  private final Set<Value> thrown = new HashSet<>(4);

  /**
   * The handlers and bindings that guessed exceptions have been sent to; another path with the same
   * would teach nothing.
   */
  private final Set<Long> sent = new HashSet<>(4);

  /** For each finally block asked about, whether a return can follow it. */
  private final Map<Integer, Boolean> returning = new HashMap<>(2);

  /** The handler blocks whose {@code try} holds a call. */
  private @Nullable BitSet aroundCalls;

  private boolean handlesFault;

  Exceptions(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Whether a failing operation has been sent to one of this method's handlers. */
  boolean handlesFault() {
    return handlesFault;
  }

  boolean isThrown(Value value) {
    return !thrown.isEmpty() && thrown.contains(value);
  }

  /**
   * The one symbol for exceptions of a class, so that paths which throw it from different places
   * meet.
   */
  Value of(String type, boolean exact) {
    Value exception =
        analysis.values.conjure(ValueFactory.name(0, exact ? 1 : 0), Sort.instance(type, exact));
    thrown.add(exception);
    return exception;
  }

  boolean isUnchecked(String type) {
    return analysis.view.isSubtype(type, RUNTIME) == Answer.YES
        || analysis.view.isSubtype(type, "java/lang/Error") == Answer.YES;
  }

  /** Whether following an exception from here could show anything new. */
  boolean matters(PathState path, String type) {
    return !analysis.block.handlers().isEmpty()
        || !path.state().traits().isEmpty()
        || analysis.exits.wants(type);
  }

  /** Throws, on a fork of the path, an exception that a call declares. */
  void declared(PathState path, Callee callee, Call call, String type, Guesses guess) {
    if (!(guess.speculations() > 0 ? isAwaited(type) : matters(path, type))
        || (callee.watchers(analysis.view.registry()).at(Summary.Phase.FAILED) == null
            && isRepeat(path, type))) {
      return;
    }
    PathState failed = path.fork();
    failed.guess(
        Trail.Entry.THROW,
        analysis.instruction,
        null,
        analysis.trace("`%s` throws `" + Types.simpleName(type) + "`", call.display(), null),
        guess);
    if (analysis.log.tell(failed, callee, call, Summary.Phase.FAILED, null)) {
      raise(failed, of(type, false));
    }
  }

  /** Sends an unchecked exception from a call into each handler that was written for one. */
  void speculate(PathState path, Callee callee, Call call) {
    if (callee.model.has(EffectKind.LOCKS) || callee.model.has(EffectKind.UNLOCKS)) {
      return;
    }
    for (Handler handler : analysis.block.handlers()) {
      String type = handler.type();
      boolean broad = EXCEPTION.equals(type) || THROWABLE.equals(type);
      if (type != null && (broad || isUnchecked(type))) {
        declared(path, callee, call, broad ? RUNTIME : type, SPECULATIVE);
      }
    }
  }

  /**
   * Sends a failing operation's exception to a handler that catches it, if it is certain, the
   * handler names it, or no call could throw into the handler.
   */
  void fault(PathState path, String type, boolean certain) {
    for (Handler handler : analysis.block.handlers()) {
      String caught = handler.type();
      if (caught == null
          ? certain
          : (certain || isSpecific(caught) || guardsNoCall(handler))
              && analysis.view.isSubtype(type, caught) == Answer.YES) {
        handlesFault = true;
        if (certain || !isRepeat(path, type)) {
          PathState failed = path.fork();
          failed.guess(
              Trail.Entry.THROW,
              analysis.instruction,
              null,
              analysis.trace("`%s` is thrown", Types.simpleName(type), null),
              SPECULATIVE);
          raise(failed, of(type, true));
        }
        return;
      }
    }
  }

  private boolean guardsNoCall(Handler handler) {
    if (aroundCalls == null) {
      aroundCalls = new BitSet();
      for (Block block : analysis.body.blocks()) {
        if (!block.handlers().isEmpty()
            && Iterables.any(block.instructions(), Invoke.class::isInstance)) {
          for (Handler each : block.handlers()) {
            aroundCalls.set(each.block());
          }
        }
      }
    }
    return !aroundCalls.get(handler.block());
  }

  /** Whether a catch clause or a finally block here could let the method return all the same. */
  boolean isHandled(String type) {
    for (Handler handler : analysis.block.handlers()) {
      String caught = handler.type();
      if (caught == null
          ? canReturnFrom(handler.block())
          : analysis.view.isSubtype(type, caught) != Answer.NO) {
        return true;
      }
    }
    return false;
  }

  boolean canReturnFrom(int block) {
    return returning.computeIfAbsent(
        block,
        start ->
            Iterables.any(
                Traverser.forGraph(this::successors).depthFirstPreOrder(start),
                index -> analysis.body.blocks().get(index).terminator() instanceof Return));
  }

  private List<Integer> successors(Integer index) {
    Block block = analysis.body.blocks().get(index);
    List<Integer> successors = new ArrayList<>(Lists.transform(block.handlers(), Handler::block));
    for (int i = 0; i < block.terminator().successorCount(); i++) {
      successors.add(block.terminator().successor(i));
    }
    return successors;
  }

  /** Whether a handler here names the exception or a close relative. */
  boolean isExpected(String type) {
    for (Handler handler : analysis.block.handlers()) {
      String caught = handler.type();
      if (caught != null
          && isSpecific(caught)
          && (analysis.view.isSubtype(type, caught) == Answer.YES
              || analysis.view.isSubtype(caught, type) == Answer.YES)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSpecific(String type) {
    return !type.equals(THROWABLE) && !type.equals(EXCEPTION) && !type.equals(RUNTIME);
  }

  /** Whether an exception of the class has left from a state like this one before. */
  boolean isRepeat(PathState path, String type) {
    ProgramState state = path.state();
    List<Handler> handlers = analysis.block.handlers();
    long key =
        ((long) type.hashCode() * 31 + state.traits().hashCode()) * 8191
            + analysis.explorer.roundNumber();
    if (handlers.isEmpty()) {
      return !state.traits().isEmpty() && !sent.add(key);
    }

    for (int i = 0; i < handlers.size(); i++) {
      Block target = analysis.body.blocks().get(handlers.get(i).block());
      key = key * 8191 + target.index();
      for (int slot = 0; slot < state.slotCount(); slot++) {
        Value value = state.local(slot);
        if (value != null && target.isLiveIn(slot)) {
          key = key * 8191 + Shape.category(analysis, state, value, false);
        }
      }
    }
    return !sent.add(key);
  }

  /** Throws {@code exception}, one of {@link #of}'s symbols; the path is used up. */
  void raise(PathState path, Value exception) {
    String type = exception.sort().type();
    for (Handler handler : analysis.block.handlers()) {
      String caught = handler.type();
      Answer catches =
          caught == null || caught.equals(THROWABLE)
              ? Answer.YES
              : analysis.view.isSubtype(type, caught);
      if (caught == null || catches == Answer.YES) {
        enter(path, handler, exception);
        return;
      }
      if (catches == Answer.UNKNOWN
          || (!exception.sort().exact() && analysis.view.isSubtype(caught, type) != Answer.NO)) {
        enter(path.fork(), handler, of(caught, false));
      }
      if (catches == Answer.UNKNOWN) {
        path.guess(Trail.Entry.SILENT, analysis.instruction, null, null, DOUBTFUL);
      }
    }
    analysis.exits.thrown(path, exception);
  }

  private void enter(PathState path, Handler handler, Value exception) {
    Instruction first = analysis.body.blocks().get(handler.block()).instructions().get(0);
    Local caught = first instanceof Caught ? first.result() : null;
    if (caught != null) {
      path.moveTo(path.state().withLocal(caught.slot(), exception));
    }
    analysis.explorer.jump(path, handler.block());
  }

  /** A method of a missing class may declare whatever a handler here awaits. */
  void guessChecked(PathState path, Callee callee, Call call) {
    for (Handler handler : analysis.block.handlers()) {
      String type = handler.type();
      if (type != null && isSpecific(type) && !isUnchecked(type)) {
        declared(path, callee, call, type, SPECULATIVE);
      }
    }
  }

  /** Whether a {@code catch} here could take the exception. */
  private boolean isAwaited(String type) {
    for (Handler handler : analysis.block.handlers()) {
      String caught = handler.type();
      if (caught != null
          && (analysis.view.isSubtype(type, caught) != Answer.NO
              || analysis.view.isSubtype(caught, type) != Answer.NO)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a {@code catch} here takes the exception, and does not just throw another. */
  boolean isCaught(String type) {
    Block handler = catchFor(type);
    return handler != null && !(handler.terminator() instanceof Throw);
  }

  /** Whether a {@code catch} here takes the exception and throws one of its own. */
  boolean isTranslated(String type) {
    Block handler = catchFor(type);
    return handler != null
        && handler.terminator() instanceof Throw
        && Iterables.any(handler.instructions(), this::makesException);
  }

  /** The first block of the {@code catch} here that takes the exception, if there is one. */
  private @Nullable Block catchFor(String type) {
    for (Handler handler : analysis.block.handlers()) {
      String caught = handler.type();
      if (caught != null && analysis.view.isSubtype(type, caught) == Answer.YES) {
        return analysis.body.blocks().get(handler.block());
      }
    }
    return null;
  }

  private boolean makesException(Instruction instruction) {
    if (!(instruction instanceof Invoke call)) {
      return false;
    }
    MethodRef method = call.method();
    String made =
        method.name().equals("<init>") ? Types.descriptor(method.owner()) : method.returnType();
    return Types.isReference(made)
        && analysis.view.isSubtype(Types.internalName(made), THROWABLE) == Answer.YES;
  }

  /**
   * Lets unknown code throw while an explicit lock is held, since no {@code finally} is there to
   * release it.
   */
  void threatenLock(PathState path, Call call) {
    if (analysis.block.handlers().isEmpty()
        && analysis.log.holdsLock(path.state())
        && !isRepeat(path, RUNTIME)) {
      PathState failed = path.fork();
      failed.guess(
          Trail.Entry.THROW,
          analysis.instruction,
          null,
          analysis.trace("`%s` runs other code, which throws", call.display(), null),
          SPECULATIVE);
      raise(failed, of(RUNTIME, false));
    }
  }
}
