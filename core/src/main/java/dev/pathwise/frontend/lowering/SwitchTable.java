package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The cases of either kind of switch instruction. */
record SwitchTable(List<Integer> keys, List<LabelNode> cases, LabelNode otherwise) {

  static boolean isSwitch(int opcode) {
    return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
  }

  static SwitchTable of(AbstractInsnNode node) {
    if (node instanceof LookupSwitchInsnNode lookup) {
      return new SwitchTable(lookup.keys, lookup.labels, lookup.dflt);
    }
    TableSwitchInsnNode table = (TableSwitchInsnNode) node;
    List<Integer> keys = new ArrayList<>();
    List<LabelNode> cases = new ArrayList<>();
    for (int i = 0; i < table.labels.size(); i++) {
      // A table fills its gaps with the default.
      if (table.labels.get(i) != table.dflt) {
        keys.add(table.min + i);
        cases.add(table.labels.get(i));
      }
    }
    return new SwitchTable(keys, cases, table.dflt);
  }

  LabelNode target(int key) {
    int index = keys.indexOf(key);
    return index < 0 ? otherwise : cases.get(index);
  }
}
