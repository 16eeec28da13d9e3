package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LNEG;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.ir.ClassLiteral;
import dev.pathwise.ir.FloatLiteral;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.OpaqueLiteral;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.StringLiteral;
import dev.pathwise.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import sootup.core.jimple.common.Immediate;
import sootup.core.jimple.common.Value;
import sootup.core.jimple.common.constant.ClassConstant;
import sootup.core.jimple.common.constant.IntConstant;
import sootup.core.jimple.common.constant.LongConstant;
import sootup.core.jimple.common.constant.NullConstant;
import sootup.core.jimple.common.constant.NumericConstant;
import sootup.core.jimple.common.constant.StringConstant;
import sootup.core.jimple.common.expr.AbstractBinopExpr;
import sootup.core.jimple.common.expr.AbstractInstanceInvokeExpr;
import sootup.core.jimple.common.expr.AbstractInvokeExpr;
import sootup.core.jimple.common.expr.JCastExpr;
import sootup.core.jimple.common.expr.JInstanceOfExpr;
import sootup.core.jimple.common.expr.JLengthExpr;
import sootup.core.jimple.common.expr.JNegExpr;
import sootup.core.jimple.common.expr.JNewArrayExpr;
import sootup.core.jimple.common.expr.JNewExpr;
import sootup.core.jimple.common.expr.JNewMultiArrayExpr;
import sootup.core.jimple.common.ref.JArrayRef;
import sootup.core.jimple.common.ref.JInstanceFieldRef;
import sootup.core.jimple.common.ref.JStaticFieldRef;
import sootup.core.jimple.common.stmt.JAssignStmt;
import sootup.core.jimple.common.stmt.JInvokeStmt;
import sootup.core.jimple.common.stmt.JNopStmt;
import sootup.core.jimple.common.stmt.Stmt;
import sootup.core.jimple.javabytecode.stmt.JEnterMonitorStmt;
import sootup.core.jimple.javabytecode.stmt.JExitMonitorStmt;

/** Reads the Jimple of a {@link JimpleTranslator} into drafts. */
final class JimpleReader {
  private final Code code;
  private final Slots slots;
  private final Interner interner;

  /** What each of SootUp's stack locals in the current block stands for. */
  private final Map<Value, Operand> temporaries = new HashMap<>();

  private List<Draft> drafts = new ArrayList<>();
  private int position;

  JimpleReader(Code code, Slots slots, Interner interner) {
    this.code = code;
    this.slots = slots;
    this.interner = interner;
  }

  /** Reads one block's statements, and returns the values that it leaves on the stack. */
  Operand[] read(Iterator<Stmt> statements, DraftBlock block) {
    temporaries.clear();
    drafts = block.drafts;
    while (true) {
      Stmt statement = statements.next();
      position = statement.getPositionInfo().getStmtPosition().getFirstLine() - 1;
      if (statement instanceof JAssignStmt assignment) {
        assignment(assignment.getLeftOp(), assignment.getRightOp());
      } else if (statement instanceof JInvokeStmt call) {
        AbstractInvokeExpr expression = call.getInvokeExpr().orElseThrow();
        if (expression.getMethodSignature().getName().equals(JimpleTranslator.END_OF_BLOCK)) {
          position = block.end - 1;
          return arguments(expression);
        }
        call(expression);
      } else if (statement instanceof JNopStmt) {
        return new Operand[0];
      } else if (statement instanceof JEnterMonitorStmt enter) {
        add(Kind.MONITOR, operand(enter.getOp()));
      } else {
        add(Kind.MONITOR, operand(((JExitMonitorStmt) statement).getOp()));
      }
    }
  }

  private void assignment(Value target, Value source) {
    if (target instanceof sootup.core.jimple.common.Local local) {
      define(local, source);
    } else if (target instanceof JInstanceFieldRef field) {
      add(Kind.FIELD_STORE, operand(field.getBase()), operand(source));
    } else if (target instanceof JArrayRef element) {
      add(
          Kind.ARRAY_STORE,
          operand(element.getBase()),
          operand(element.getIndex()),
          operand(source));
    } else {
      add(Kind.FIELD_STORE, operand(source));
    }
  }

  private void define(sootup.core.jimple.common.Local target, Value source) {
    int variable = variableOf(target);
    if (variable >= 0) {
      int store =
          code.opcode(position) == IINC || Bytecodes.isStore(code.opcode(position))
              ? position
              : position + 1;
      expression(source).result = slots.written(variable, store);
    } else if (source instanceof sootup.core.jimple.common.constant.Constant) {
      // Jimple wants a local as a receiver; the IR does not.
      temporaries.put(target, operand(source));
    } else {
      Draft draft = expression(source);
      draft.result = slots.newTemporary();
      temporaries.put(target, draft.result);
    }
  }

  private Draft expression(Value value) {
    if (value instanceof AbstractInvokeExpr call) {
      return call(call);
    } else if (value instanceof JInstanceFieldRef field) {
      return add(Kind.FIELD_LOAD, operand(field.getBase()));
    } else if (value instanceof JStaticFieldRef) {
      return add(Kind.FIELD_LOAD);
    } else if (value instanceof Immediate) {
      return add(Kind.COPY, operand(value));
    } else if (value instanceof AbstractBinopExpr binary) {
      return add(Kind.BINARY, operand(binary.getOp1()), operand(binary.getOp2()));
    } else if (value instanceof JNewExpr) {
      return add(Kind.NEW);
    } else if (value instanceof JCastExpr cast) {
      return add(
          code.opcode(position) == CHECKCAST ? Kind.CHECK_CAST : Kind.CONVERT,
          operand(cast.getOp()));
    } else if (value instanceof JArrayRef element) {
      return add(Kind.ARRAY_LOAD, operand(element.getBase()), operand(element.getIndex()));
    } else if (value instanceof JLengthExpr length) {
      return add(Kind.ARRAY_LENGTH, operand(length.getOp()));
    } else if (value instanceof JInstanceOfExpr test) {
      return add(Kind.INSTANCE_OF, operand(test.getOp()));
    } else if (value instanceof JNewArrayExpr array) {
      return add(Kind.NEW_ARRAY, operand(array.getSize()));
    } else if (value instanceof JNewMultiArrayExpr array) {
      return add(Kind.NEW_ARRAY, operand(array.getSize(0)));
    }
    Operand zero = code.opcode(position) <= LNEG ? new IntLiteral(0) : FloatLiteral.INSTANCE;
    return add(Kind.BINARY, zero, operand(((JNegExpr) value).getOp()));
  }

  private Draft call(AbstractInvokeExpr call) {
    return switch (code.opcode(position)) {
      case LDC ->
          add(
              Kind.COPY,
              code.at(position).equals(Code.SYNTHETIC_NULL)
                  ? NullLiteral.SYNTHETIC
                  : OpaqueLiteral.INSTANCE);
      case INVOKEDYNAMIC -> add(Kind.OPAQUE, arguments(call));
      default -> add(Kind.INVOKE, arguments(call));
    };
  }

  private Operand[] arguments(AbstractInvokeExpr call) {
    int first = call instanceof AbstractInstanceInvokeExpr ? 1 : 0;
    Operand[] arguments = new Operand[first + call.getArgCount()];
    if (call instanceof AbstractInstanceInvokeExpr onObject) {
      arguments[0] = operand(onObject.getBase());
    }
    for (int i = first; i < arguments.length; i++) {
      arguments[i] = operand(call.getArg(i - first));
    }
    return arguments;
  }

  private Operand operand(Value value) {
    if (value instanceof sootup.core.jimple.common.Local local) {
      int variable = variableOf(local);
      return variable >= 0
          ? slots.read(variable, position)
          : requireNonNull(temporaries.get(local));
    } else if (value instanceof IntConstant constant) {
      return new IntLiteral(constant.getValue());
    } else if (value instanceof StringConstant constant) {
      return new StringLiteral(constant.getValue());
    } else if (value instanceof NullConstant) {
      return NullLiteral.INSTANCE;
    } else if (value instanceof LongConstant constant) {
      return new IntLiteral(constant.getValue());
    } else if (value instanceof ClassConstant constant) {
      return new ClassLiteral(interner.type(Types.internalName(constant.getValue())));
    }
    return value instanceof NumericConstant<?> ? FloatLiteral.INSTANCE : OpaqueLiteral.INSTANCE;
  }

  /** With no variable table, SootUp calls JVM variable 3 {@code l3}. A stack local gives -1. */
  private static int variableOf(sootup.core.jimple.common.Local local) {
    String name = local.getName();
    return name.charAt(0) == 'l' ? Integer.parseInt(name, 1, name.length(), 10) : -1;
  }

  private Draft add(Kind kind, Operand... operands) {
    Draft draft = new Draft(kind, position, null, operands);
    drafts.add(draft);
    return draft;
  }
}
