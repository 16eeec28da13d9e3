package dev.pathwise.cache;

import com.google.common.collect.Lists;
import dev.pathwise.engine.Callees;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Types;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.CodeFacts;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.ResultUsage;
import dev.pathwise.program.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Hashes of what today's program answers to questions, each worked out once. Safe for all threads.
 */
final class Answers {
  /** The hash of the declarations in the class file with that hash of its content. */
  record Outline(long content, long declarations) {}

  private record Answered(Question question, long hash) {}

  private record Declarations(
      ClassInfo.Declaration type,
      List<MethodInfo.Declaration> methods,
      List<FieldInfo.Declaration> fields) {}

  private record Usage(boolean called, ResultUsage results) {}

  private final Program program;
  private final Callees callees;
  private final Codec whole = new Codec();
  private final Codec withoutCode = new Codec().without(CodeFacts.class);
  private final Map<Question, Answered> answered = new ConcurrentHashMap<>(1 << 14);
  private final Map<Long, Outline> earlierOutlines = new HashMap<>();
  private final Map<ClassInfo, Outline> outlines = new ConcurrentHashMap<>();

  Answers(Program program, Callees callees) {
    this.program = program;
    this.callees = callees;
  }

  /** Saves going through the members of unchanged classes again. Comes before any question. */
  void recall(List<Outline> earlier) {
    for (Outline outline : earlier) {
      earlierOutlines.put(outline.content(), outline);
    }
  }

  /** The outlines that the answers have needed, less those that are stored already. */
  List<Outline> outlinesOtherThan(List<Outline> stored) {
    Map<Long, Outline> needed = new HashMap<>();
    for (Outline outline : outlines.values()) {
      needed.put(outline.content(), outline);
    }
    for (Outline outline : stored) {
      needed.remove(outline.content());
    }
    return List.copyOf(needed.values());
  }

  /** One hash of the answers to all of the questions, in their order. */
  long to(List<Question> questions) {
    long hash = 0;
    for (int i = 0; i < questions.size(); i++) {
      hash = Codec.mix(hash, answer(questions.get(i)).hash());
    }
    return hash;
  }

  /** The same questions, as objects that all methods share. */
  List<Question> shared(Collection<Question> questions) {
    List<Question> shared = new ArrayList<>(questions.size());
    for (Question question : questions) {
      shared.add(answer(question).question());
    }
    return shared;
  }

  private Answered answer(Question question) {
    Answered known = answered.get(question);
    if (known == null) {
      known = new Answered(question, workOut(question));
      answered.put(question, known);
    }
    return known;
  }

  private long workOut(Question question) {
    return switch (question.topic()) {
      case DECLARATIONS -> declarations(question.owner());
      case TARGETS -> {
        long hash = 0;
        for (MethodInfo target : callees.of(question.method(), Dispatch.VIRTUAL).targets()) {
          hash = Codec.mix(hash, answer(Question.aboutClass(target.owner().name())).hash());
        }
        yield hash;
      }
      case CODE -> {
        MethodInfo method = program.resolve(question.method());
        yield method == null ? 0 : whole.hash(method.code());
      }
      case METHOD_USAGE -> {
        MethodInfo method = program.resolve(question.method());
        yield method == null
            ? 0
            : whole.hash(new Usage(program.isCalled(method), program.usage(method)));
      }
      case FIELD_USAGE -> {
        FieldInfo field =
            program.resolve(new FieldRef(question.owner(), question.name(), question.descriptor()));
        yield field == null ? 0 : whole.hash(program.usage(field));
      }
    };
  }

  private long declarations(String type) {
    String element = type;
    while (Types.isArray(element)) {
      element = element.substring(1);
    }
    long hash = 0;
    for (String name : program.supertypes(Types.internalName(element))) {
      ClassInfo info = program.find(name);
      hash =
          info == null
              ? Codec.mix(hash, 0)
              : Codec.mix(Codec.mix(hash, info.role().ordinal() + 1L), declarations(info));
    }
    return hash;
  }

  private long declarations(ClassInfo type) {
    if (type.role() == Role.JDK) {
      return type.contentHash();
    }
    Outline outline = outlines.get(type);
    if (outline == null) {
      outline = earlierOutlines.get(type.contentHash());
      if (outline == null) {
        Declarations members =
            new Declarations(
                type.declaration(),
                Lists.transform(type.methods(), MethodInfo::declaration),
                Lists.transform(type.fields(), FieldInfo::declaration));
        outline = new Outline(type.contentHash(), withoutCode.hash(members));
      }
      outlines.put(type, outline);
    }
    return outline.declarations();
  }
}
