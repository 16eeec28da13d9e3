/**
 * Lowers bytecode to the IR: idioms and control flow are read from ASM's tree, and SootUp turns
 * each block's stack code into Jimple. Uses SootUp, ASM, {@code classfile}, {@code ir} and {@code
 * program}.
 */
@NullMarked
package dev.pathwise.frontend.lowering;

import org.jspecify.annotations.NullMarked;
